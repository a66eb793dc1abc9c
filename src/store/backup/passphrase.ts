import { randomBytes, scryptSync } from 'node:crypto';
import { Fault } from '../../protocol/fault.ts';
import { KEY_BYTES, Vault } from '../vault.ts';
import type { Header } from './archive.ts';

type SealedKey = NonNullable<Header['master_key']>;

const CONTEXT = 'backup master key';
const SCRYPT = { N: 2 ** 17, r: 8, p: 1, maxmem: 256 * 1024 * 1024 };

/** Keyboards differ in how they compose an accented letter. */
function vaultOf(passphrase: string, salt: Buffer): Vault {
  return new Vault(scryptSync(passphrase.normalize('NFKC'), salt, KEY_BYTES, SCRYPT));
}

export function sealMasterKey(key: Buffer, passphrase: string): SealedKey {
  const salt = randomBytes(16);
  return { salt: salt.toString('base64'), sealed: vaultOf(passphrase, salt).seal(key, CONTEXT).toString('base64') };
}

export function openMasterKey({ salt, sealed }: SealedKey, passphrase: string): Buffer {
  const vault = vaultOf(passphrase, Buffer.from(salt, 'base64'));
  try {
    return vault.open(Buffer.from(sealed, 'base64'), CONTEXT);
  } catch {
    throw new Fault('failed', 'That is not the passphrase of this backup.');
  }
}
