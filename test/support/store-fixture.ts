import { resolve } from 'node:path';

export const FIXTURE_STORES = resolve('test/fixtures/stores');

/** A fixture's configuration refers to its server, so that it holds no path of the machine that wrote it. */
export const FIXTURE_ENV = {
  FIXTURE_SERVER: resolve('test/fixtures/scripted-server.js'),
  TOOLYARD_BACKUP_PASSPHRASE: 'the passphrase of the fixtures',
};
