import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { readText } from '../config/document.ts';
import { expandReferences } from '../config/references.ts';
import { Fault } from '../protocol/fault.ts';
import { own } from '../protocol/json.ts';
import { credentialsInPair } from '../safety/credentials.ts';
import type { Masker } from '../safety/mask.ts';

export interface VariableSources {
  readSecrets(): Promise<Map<string, string>>;
  /** Where `.env` is. A stored workspace has none. */
  folder: string | undefined;
  /** The host's environment, for a workspace that may read it. */
  environment: NodeJS.ProcessEnv | undefined;
}

/** What `${NAME}` stands for: a stored secret, then `.env`, then the environment. Credentials are masked as read. */
export class Variables {
  readonly #sources: VariableSources;
  readonly #masker: Masker;
  #secrets = new Map<string, string>();
  #dotEnv: NodeJS.Dict<string> = {};

  constructor(sources: VariableSources, masker: Masker) {
    this.#sources = sources;
    this.#masker = masker;
  }

  async reloadSecrets(): Promise<void> {
    this.#secrets = await this.#sources.readSecrets();
    for (const secret of this.#secrets.values()) this.#masker.add(secret);
  }

  async reloadDotEnv(): Promise<void> {
    const file = this.#sources.folder && join(this.#sources.folder, '.env');
    this.#dotEnv = file && existsSync(file) ? parseEnv((await readText(file)).replaceAll('\r\n', '\n')) : {};
  }

  get(name: string): string | undefined {
    const stored = this.#secrets.get(name);
    if (stored !== undefined || name.toUpperCase().startsWith('TOOLYARD_')) return stored;
    const value = own(this.#dotEnv, name) ?? own(this.#sources.environment, name);
    if (value !== undefined) for (const credential of credentialsInPair(name, value)) this.#masker.add(credential);
    return value;
  }

  /** Throws a `Fault` that names the variable when one is unset. */
  expand(text: string): string {
    return expandReferences(text, ({ name, fallback }) => {
      const value = this.get(name);
      if (fallback !== undefined) return value || fallback;
      if (value !== undefined) return value;
      const hint = name.startsWith('TOOLYARD_') ? "Toolyard's own settings are never passed on" : undefined;
      throw new Fault('invalid', `${name} is not set. ${hint ?? `Run: toolyard secrets set ${name}`}`);
    });
  }
}
