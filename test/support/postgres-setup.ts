import { Postgres } from './postgres.ts';

/** Starts the server that every yard of the `postgres` project keeps its store in. */
export default async function setup({ provide }) {
  const postgres = await Postgres.start();
  provide('postgresUrl', postgres.url);
  return () => postgres.close();
}
