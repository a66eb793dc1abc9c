import { isObject, type Json } from '../protocol/json.ts';
import type { Tool } from '../protocol/mcp.ts';
import * as verbs from './verbs.ts';

/** What a tool does, going by its own words. */
export interface Action {
  kind: 'read' | 'unknown' | 'write' | 'drastic' | 'run' | 'pay' | 'delete';
  /** The word that told. It is always one from the lists in `verbs.ts`, never a server's own text. */
  word: string;
}

const UNKNOWN: Action = { kind: 'unknown', word: '' };
const LONGEST_NAME = 256;
const OPENING_CHARACTERS = 160;
const OPENING_WORDS = 7;
const GLUED_DELETING =
  /^(delete|remove|purge|wipe)(?![drs]$|rs$)|(?<!un)(delete|remove|purge)$|^(drop)(?:table|db|database|index|all)/;
const JOINING = verbs.wordSet('and or then');
const ACTION_PARAMETER = /^(?:action|operation|op|method|command|mode)$/i;

/** `deleteRepo`, `repo_delete` and `HTTPDelete2` all hold the word `delete`. */
function wordsOf(text: string): string[] {
  const spaced = text.normalize('NFKC').replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z][a-z]{2})/g, '$1$2 ');
  return spaced.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** The name decides. The opening of the description counts where the name is silent, or where it owns up to worse. */
export function actionOf(tool: Tool): Action {
  const name = tool.name.slice(0, LONGEST_NAME);
  const words = [...wordsOf(name), ...unspacedVerb(name)];
  const named = deletionIn(words) ?? actionIn(words);
  if (named?.kind === 'delete') return named;
  const described = describedAction(tool.description ?? tool.title ?? '');
  const declaresReading = tool.annotations?.readOnlyHint === true && described?.kind === 'read';
  if (declaresReading && named?.kind === 'write' && !changeIn(words.filter((word) => !verbs.ALSO_NOUNS.has(word)))) {
    return described;
  }
  const isWorse = described && ['delete', 'run', 'pay'].includes(described.kind);
  const noun = words.find((word) => verbs.READ_NOUNS.has(word));
  return (isWorse ? described : (named ?? described)) ?? (noun ? { kind: 'read', word: noun } : UNKNOWN);
}

/** The deleting verb that a parameter such as `action` offers, in a tool that does many things. */
export function offeredDeletion({ inputSchema: { properties } }: Tool): string | undefined {
  if (!isObject(properties)) return undefined;
  const choicesOf = (schema: Json | undefined): Json[] =>
    isObject(schema) && Array.isArray(schema.enum) ? schema.enum : [];
  return Object.keys(properties)
    .filter((name) => ACTION_PARAMETER.test(name))
    .flatMap((name) => choicesOf(properties[name]))
    .map((choice) => typeof choice === 'string' && deletionIn(wordsOf(choice.slice(0, LONGEST_NAME))))
    .find((action): action is Action => Boolean(action))?.word;
}

function deletionIn(words: string[]): Action | undefined {
  const isForced = words.includes('forcepush') || (words.includes('force') && words.includes('push'));
  if (isForced) return { kind: 'delete', word: 'force-push' };
  for (const word of words) {
    if (word === 'drop' && words.includes('drag')) continue;
    const verb = verbs.DELETING.has(word) ? word : GLUED_DELETING.exec(word)?.slice(1).find(Boolean);
    if (verb) return { kind: 'delete', word: verb };
  }
  return undefined;
}

/** After a reading verb the rest is its object (`get_trade`, `list_deploys`), unless "and" starts another verb. */
function actionIn(words: string[]): Action | undefined {
  const first = words.findIndex((word) => verbs.READING.has(word) || verbs.WRITING.has(word));
  const verb = words[first] ?? '';
  const isRead = verbs.READING.has(verb) && verb !== 'evaluate';
  if (!isRead) return changeIn(words) ?? (verb ? { kind: 'read', word: verb } : undefined);
  const joint = words.findIndex((word, index) => index > first && JOINING.has(word));
  const before = words.slice(0, first + 1);
  const runsFirst = before.some((word) => verbs.RUNNING_SOMETHING.has(word)) || first === words.length - 1;
  const change = (runsFirst ? runIn(words) : undefined) ?? (joint < 0 ? undefined : changeIn(words.slice(joint)));
  const last = words.at(-1) ?? '';
  // In `list_create` and `report_update` the first word was a noun.
  const endsInChange = /^(?:create|add|write|send|insert|update|set|edit)$/.test(last) && !/^(?:get|check)$/.test(verb);
  return change ?? (endsInChange ? { kind: 'write', word: last } : { kind: 'read', word: verb });
}

function runIn(words: string[]): Action | undefined {
  const runner = words.find((word) => verbs.RUNNING_SOMETHING.has(word));
  const inBrowser = runner === 'evaluate' && words.some((word) => /^(?:browser|puppeteer|playwright|page)$/.test(word));
  const runsSomething = inBrowser || words.some((word) => verbs.RUNNABLE.has(word)) || words.at(-1) === 'execute';
  if (runner && (runsSomething || words.join() === 'run')) return { kind: 'run', word: runner };
  const isLookedAt = verbs.READING.has(words.at(-1) ?? '');
  const word = isLookedAt ? undefined : words.find((each) => verbs.RUNNING.has(each));
  if (word) return { kind: 'run', word };
  return /^(?:terminal|command|cmd|sh)$/.test(words.join()) ? { kind: 'run', word: 'command' } : undefined;
}

function changeIn(words: string[]): Action | undefined {
  const from = (set: ReadonlySet<string>): string | undefined => words.find((word) => set.has(word));
  const mover = from(verbs.MOVING);
  const moved = words.find((word) => verbs.MONEY.has(word) && (word !== mover || words.at(-1) === 'transfer'));
  const isCredential = moved?.startsWith('token') && mover !== 'send' && mover !== 'transfer';
  const paying = from(verbs.PAYING) ?? (moved && !isCredential ? mover : undefined);
  const drastic = from(verbs.DRASTIC);
  const writing = from(verbs.WRITING) ?? words.find((word) => /^(?:run|execute|invoke|transfer)$/.test(word));
  const run = runIn(words);
  if (run) return run;
  if (paying) return { kind: 'pay', word: paying };
  if (drastic) return { kind: 'drastic', word: drastic };
  return writing ? { kind: 'write', word: writing } : undefined;
}

/** Reads from the first verb of the first sentence: "Permanently deletes…", "Use this tool to run a command". */
function describedAction(description: string): Action | undefined {
  const opening = description
    .slice(0, 4 * OPENING_CHARACTERS)
    .trim()
    .slice(0, OPENING_CHARACTERS);
  const sentence = opening.split(/[.。\n](?:\s|$)|\b(?:not|never|without)\b/)[0] ?? '';
  const words = [...unspacedVerb(sentence), ...wordsOf(sentence).map(plainVerb)];
  const start = words.slice(0, OPENING_WORDS).findIndex(isVerb);
  const verb = words[start];
  if (verb === undefined) return undefined;
  if (verbs.DELETING.has(verb)) return deletionIn(words.slice(0, start + 1));
  if (verbs.READING.has(verb)) return { kind: 'read', word: verb };
  // Only the verb may make it worse than a write: "Create a shell script" runs nothing.
  const action = changeIn(words.slice(start, start + (/^(?:run|execute|send|transfer)$/.test(verb) ? 4 : 1)));
  return action?.word === verb ? action : changeIn([verb]);
}

const ALL_VERBS = new Set(
  [verbs.DELETING, verbs.READING, verbs.WRITING, verbs.DRASTIC, verbs.RUNNING_SOMETHING, verbs.PAYING].flatMap(
    (set) => [...set],
  ),
)
  .add('exec')
  .add('transfer');

const isVerb = (word: string): boolean => ALL_VERBS.has(word);

function plainVerb(word: string): string {
  if (!word.endsWith('s')) return word;
  return [word.slice(0, -1), word.slice(0, -2), `${word.slice(0, -3)}y`].find(isVerb) ?? word;
}

/** The earliest such verb in the text, as its English word. */
function unspacedVerb(text: string): string[] {
  if (!/[\u3040-\ud7af]/.test(text)) return [];
  const found = verbs.UNSPACED_VERBS.map(([pattern, word]) => ({ word, at: text.search(pattern) }));
  const [first] = found.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at);
  return first ? [first.word] : [];
}
