import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { Fault } from '../protocol/fault.ts';
import { readSignInSettings, type SignInSettings } from './sign-in-settings.ts';

/** What belongs to one process and not to a workspace. It comes from the environment and the command line. */
export interface Settings extends SignInSettings {
  stateDir: string;
  databaseUrl: string | undefined;
  masterKey: string | undefined;
  /** Ends in `/`. */
  publicUrl: URL | undefined;
  name: string | undefined;
  description: string | undefined;
  apiKey: string | undefined;
  adminKey: string | undefined;
  /** What `${NAME}` falls back to for operators, and where children get their allowlisted variables. */
  environment: NodeJS.ProcessEnv;
}

export function readSettings(environment: NodeJS.ProcessEnv, stateDir?: string): Settings {
  const read = (name: string): string | undefined => environment[`TOOLYARD_${name}`] || undefined;
  return {
    stateDir: resolve(stateDir ?? read('STATE_DIR') ?? defaultStateDir()),
    databaseUrl: read('DATABASE_URL'),
    masterKey: read('MASTER_KEY'),
    publicUrl: publicUrlOf(read('PUBLIC_URL')),
    name: read('NAME'),
    description: read('DESCRIPTION'),
    apiKey: read('API_KEY'),
    adminKey: read('ADMIN_KEY'),
    ...readSignInSettings(read),
    environment,
  };
}

function defaultStateDir(): string {
  const paths = envPaths('toolyard', { suffix: '' });
  // On Linux the library's `log` is the XDG state folder.
  return process.platform === 'linux' ? paths.log : paths.data;
}

function publicUrlOf(text: string | undefined): URL | undefined {
  if (text === undefined) return undefined;
  if (/^https?:\/\/[^?#]+$/i.test(text) && URL.canParse(text)) return new URL(text.replace(/\/*$/, '/'));
  throw new Fault('invalid', 'TOOLYARD_PUBLIC_URL must be an address such as https://tools.example.com/.');
}
