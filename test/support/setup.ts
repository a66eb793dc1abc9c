import * as fc from 'fast-check';
import { inject } from 'vitest';
import { newStore } from './postgres.ts';
import { stores } from './yard.ts';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 20270102) });

const postgresUrl = inject('postgresUrl');
if (postgresUrl) stores.create = () => newStore(postgresUrl);
