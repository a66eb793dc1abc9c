import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { stampOf } from '../config/provider-files.ts';
import { expandReferences } from '../config/references.ts';
import { Fault, messageOf } from '../protocol/fault.ts';
import { own } from '../protocol/json.ts';
import { credentialsInPair } from '../safety/credentials.ts';
import { type Masker, PLACEHOLDER } from '../safety/mask.ts';

export interface VariableSources {
  readSecrets(): Promise<Map<string, string>>;
  /** Where `.env` is. A stored workspace has none. */
  folder: string | undefined;
  /** The host's environment, for a workspace that may read it. */
  environment: NodeJS.ProcessEnv | undefined;
}

export type VariableSource = 'stored' | '.env' | 'environment';

/** What `${NAME}` stands for: a stored secret, then `.env`, then the environment. Credentials are masked as read. */
export class Variables {
  readonly #sources: VariableSources;
  readonly #masker: Masker;
  readonly #dotEnvFile: string | undefined;
  #stored = { secrets: new Map<string, string>() };
  #dotEnv = { stamp: 'absent', values: {} as NodeJS.Dict<string> };

  constructor(sources: VariableSources, masker: Masker) {
    this.#sources = sources;
    this.#masker = masker;
    this.#dotEnvFile = sources.folder && join(sources.folder, '.env');
  }

  /** The same stored secrets, with nothing from the host behind them. */
  storedOnly(): Variables {
    const narrowed = new Variables({ ...this.#sources, folder: undefined, environment: undefined }, this.#masker);
    narrowed.#stored = this.#stored;
    return narrowed;
  }

  async reloadSecrets(): Promise<void> {
    this.#stored.secrets = await this.#sources.readSecrets();
    for (const secret of this.#stored.secrets.values()) this.#masker.add(secret);
  }

  /** Reads `.env` again if it was saved since. Every look-up does so, and a saved value counts at once. */
  reloadDotEnv(): NodeJS.Dict<string> {
    const file = this.#dotEnvFile;
    const stamp = file ? stampOf(file) : 'absent';
    if (file && stamp !== this.#dotEnv.stamp) this.#dotEnv = { stamp, values: stamp === 'absent' ? {} : readEnv(file) };
    return this.#dotEnv.values;
  }

  /** An empty value has no source, since `NAME=` is how a copy of `.env.example` leaves a variable unset. */
  sourceOf(name: string): VariableSource | undefined {
    if (this.#stored.secrets.has(name)) return 'stored';
    if (!this.get(name)) return undefined;
    return own(this.#dotEnv.values, name) ? '.env' : 'environment';
  }

  get(name: string): string | undefined {
    const stored = this.#stored.secrets.get(name);
    if (stored !== undefined || name.toUpperCase().startsWith('TOOLYARD_')) return stored;
    const value = own(this.reloadDotEnv(), name) ?? own(this.#sources.environment, name);
    if (value !== undefined) for (const credential of credentialsInPair(name, value)) this.#masker.add(credential);
    return value;
  }

  /** Throws a `Fault` that names the variable when it is unset. */
  require(name: string): string {
    const value = this.get(name);
    if (value !== undefined) return value;
    const hint = name.startsWith('TOOLYARD_') ? "Toolyard's own settings are never passed on" : undefined;
    throw new Fault('invalid', `${name} is not set. ${hint ?? `Run: toolyard secrets set ${name}`}`);
  }

  /** Throws a `Fault` that names the variable when one is unset. */
  expand(text: string): string {
    if (text.search(PLACEHOLDER) >= 0) {
      throw new Fault(
        'invalid',
        `it holds a masked value from an export. Write the real one, or \${NAME} for a secret`,
      );
    }
    return expandReferences(text, ({ name, fallback }) =>
      fallback === undefined ? this.require(name) : this.get(name) || fallback,
    );
  }
}

function readEnv(file: string): NodeJS.Dict<string> {
  try {
    return parseEnv(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)).replaceAll('\r\n', '\n'));
  } catch (error) {
    throw new Fault('invalid', `Cannot read ${file} as UTF-8 text: ${messageOf(error)}.`);
  }
}
