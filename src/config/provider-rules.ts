import { isObject, type Json } from '../protocol/json.ts';
import { splitCommandLine } from './command-line.ts';
import { readDocument } from './document.ts';
import { hostRuleOf } from './hosts.ts';
import { ConfigError, checkShape, type Path, type PlacedProblem, type Problem } from './problems.ts';
import { languageOf, languageOfFile, type Provider, providerSchema, type RestConfig } from './provider.ts';
import { referencesIn } from './references.ts';

/** `provider` can be used only when there are no problems. A key that Toolyard does not know is only a warning. */
export interface CheckedProvider {
  provider: Provider;
  problems: Problem[];
  warnings: Problem[];
}

export function checkProvider(content: unknown): CheckedProvider {
  const tidied = tidy(content ?? {});
  const checked = checkShape(providerSchema, tidied);
  const found = 'problems' in checked ? checked.problems : [];
  const warnings = found.filter(({ message }) => message.startsWith('unknown key'));
  const malformed = found.filter((problem) => !warnings.includes(problem));
  const provider = tidied as Provider;
  return { provider, warnings, problems: malformed.length > 0 ? malformed : [...ruleProblems(provider)] };
}

export interface ParsedProvider {
  /** As it was written. */
  content: Record<string, Json>;
  provider: Provider;
  warnings: PlacedProblem[];
}

/** Reads a provider file's text. Throws a `ConfigError` that lists every problem with its line. */
export function parseProvider(text: string, file: string): ParsedProvider {
  const document = readDocument(text, file);
  const { provider, problems, warnings } = checkProvider(document.value);
  if (problems.length > 0) throw new ConfigError(file, [...problems, ...warnings].map(document.place));
  return { provider, content: document.value as Record<string, Json>, warnings: warnings.map(document.place) };
}

/** `sandbox:` with nothing after it is a sandbox without powers. Any other key without a value is absent. */
function tidy(content: unknown): unknown {
  if (!isObject(content)) return content;
  const { sandbox, ...rest } = content;
  const hasSandbox = sandbox !== undefined && sandbox !== false;
  return withoutEmpty(hasSandbox ? { ...rest, sandbox: sandbox === null || sandbox === true ? {} : sandbox } : rest);
}

function withoutEmpty(value: Json | undefined): Json | undefined {
  if (Array.isArray(value)) return value.map(withoutEmpty) as Json[];
  if (!isObject(value)) return value;
  const entries = Object.entries(value).filter(([, item]) => item !== null);
  return Object.fromEntries(entries.map(([key, item]) => [key, key.endsWith('_schema') ? item : withoutEmpty(item)]));
}

const SOURCES = ['code', 'code_file', 'npx', 'package', 'rest'] as const;

function* ruleProblems(provider: Provider): Iterable<Problem> {
  const [source, second] = SOURCES.filter((key) => provider[key]);
  if (!source) return yield { path: [], message: 'a provider needs "code", "code_file", "package" or "rest".' };
  if (second) return yield { path: [second], message: `a provider cannot have both "${source}" and "${second}".` };
  if (provider.repository && source !== 'package' && source !== 'npx') {
    yield { path: ['repository'], message: '"repository" needs a "package.command" to run in the clone.' };
  }
  if (provider.code_file && !provider.language && !languageOfFile(provider.code_file)) {
    yield { path: ['code_file'], message: 'code_file must end in .py, .ts or .js, or "language" must be given.' };
  }
  if (provider.sandbox) yield* sandboxProblems(provider, source);
  if (provider.rest) yield* restProblems(provider.rest);
  yield* commandProblems(provider);
  yield* repeatedNames(['tools'], provider.tools);
  for (const [index, tool] of (provider.tools ?? []).entries()) {
    for (const key of ['input_schema', 'output_schema'] as const) {
      if ((tool[key]?.type ?? 'object') === 'object') continue;
      yield { path: ['tools', index, key, 'type'], message: `the ${key} of "${tool.name}" must have type "object".` };
    }
  }
}

function* sandboxProblems(provider: Provider, source: string): Iterable<Problem> {
  if (!source.startsWith('code') || languageOf(provider) === 'python') {
    yield { path: ['sandbox'], message: 'only TypeScript or JavaScript code can run in the sandbox.' };
  }
  for (const [index, host] of (provider.sandbox?.hosts ?? []).entries()) {
    if (hostRuleOf(host) || referencesIn(host).length > 0) continue;
    const message = `"${host}" in sandbox.hosts must be like api.example.com, *.example.com or 127.0.0.1:8080.`;
    yield { path: ['sandbox', 'hosts', index], message };
  }
  for (const key of ['requirements', 'setup_commands'] as const) {
    if (provider[key]?.length) yield { path: [key], message: `a sandboxed provider cannot have "${key}".` };
  }
}

function* commandProblems(provider: Provider): Iterable<Problem> {
  const listed = (path: Path, lines: string[] = []) => lines.map((line, index) => ({ path: [...path, index], line }));
  const commands = [
    { path: ['npx', 'command'], line: provider.npx?.command },
    { path: ['package', 'command'], line: provider.package?.command },
    ...listed(['setup_commands'], provider.setup_commands),
    ...listed(['repository', 'build_commands'], provider.repository?.build_commands),
  ];
  for (const { path, line } of commands) {
    const split = line === undefined ? undefined : splitCommandLine(line);
    if (split && 'problem' in split) yield { path, message: `${path.join('.')} ${split.problem}.` };
  }
}

const AUTH_NEEDS = {
  none: [],
  bearer: [],
  api_key: ['value_env'],
  client_credentials: ['token_url', 'client_id_env', 'client_secret_env'],
  authorization_code: ['authorize_url', 'token_url', 'client_id_env'],
} as const;

function* restProblems({ base_url, openapi, endpoints, auth = {} }: RestConfig): Iterable<Problem> {
  const say = (path: Path, message: string): Problem => ({ path: ['rest', ...path], message });
  if (!openapi && !endpoints) yield say([], 'rest needs "openapi" or "endpoints".');
  if (!openapi && !base_url) yield say([], 'rest needs a "base_url".');
  if (base_url && referencesIn(base_url).length === 0 && !(/^https?:\/\//i.test(base_url) && URL.canParse(base_url))) {
    yield say(['base_url'], 'rest.base_url must be an address that starts with http:// or https://.');
  }
  const { type = 'none' } = auth;
  if (!auth.type && Object.keys(auth).length > 0) yield say(['auth'], 'rest.auth needs a "type".');
  for (const key of AUTH_NEEDS[type]) if (!auth[key]) yield say(['auth'], `auth of type ${type} needs "${key}".`);
  if (type === 'bearer' && !auth.token_env && !auth.token_file) {
    yield say(['auth'], 'auth of type bearer needs "token_env" or "token_file".');
  }
  if (auth.in === 'query' && !auth.name) yield say(['auth'], 'a key in the query needs a "name".');
  yield* repeatedNames(['rest', 'endpoints'], endpoints);
  for (const [index, { name, path, path_params = [] }] of (endpoints ?? []).entries()) {
    for (const parameter of path_params.filter((each) => !path.includes(`{${each}}`))) {
      yield say(['endpoints', index, 'path'], `the path of "${name}" has no {${parameter}} for its path parameter.`);
    }
  }
}

function* repeatedNames(path: Path, items: { name: string }[] = []): Iterable<Problem> {
  const seen = new Set<string>();
  for (const [index, { name }] of items.entries()) {
    if (seen.has(name)) yield { path: [...path, index], message: `"${name}" is in ${path.join('.')} twice.` };
    seen.add(name);
  }
}
