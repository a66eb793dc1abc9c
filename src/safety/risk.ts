import { isObject } from '../protocol/json.ts';
import type { Tool } from '../protocol/mcp.ts';
import { type Action, actionOf, offeredDeletion } from './action.ts';
import { type Floor, highest, type RiskLevel } from './levels.ts';

/** Points on one axis, with a reason for each. */
export interface Score {
  points: number;
  reasons: string[];
}

/** What a tool's definition says of it, whichever server it is on. */
export interface ToolScore extends Score {
  floors: Floor[];
  writes: boolean;
}

export interface ServerScore extends Score {
  /** Remote and without authentication, so that anyone may stand behind it or write to it. */
  isOpenRemote: boolean;
}

export interface Assessment {
  level: RiskLevel;
  reasons: string[];
  /** Whether it declares itself read-only, and no floor speaks against that. */
  isReadOnly: boolean;
}

/** The fewest points of each level. An ordinary server and thin documentation keep a read in L2, and a write in L3. */
const BANDS: [number, RiskLevel][] = [
  [17, 'L5'],
  [12, 'L4'],
  [6, 'L3'],
  [2, 'L2'],
];
/** These verbs usually change something, but `open_nodes` may well be as read-only as it declares. */
const MAY_ONLY_READ = /^(?:open|generate|build|select|export|download|type|connect|navigate|complete)$/;
const WRITE_POINTS = 6;
const DANGER_POINTS = 12;
const MOST_DOCUMENTATION_POINTS = 3;
const SHORT_DESCRIPTION = 30;

const FLOOR_OF_ACTION: Partial<Record<Action['kind'], [RiskLevel, string]>> = {
  delete: ['L5', 'deletes'],
  run: ['L4', 'runs commands or code'],
  pay: ['L4', 'moves money'],
  drastic: ['L4', 'is hard to undo'],
};

export function sumOf(...parts: ([points: number, reason: string] | false | undefined)[]): Score {
  const counted = parts.filter((part) => Array.isArray(part));
  return { points: counted.reduce((sum, [points]) => sum + points, 0), reasons: counted.map(([, reason]) => reason) };
}

export function scoreTool(tool: Tool): ToolScore {
  const action = actionOf(tool);
  const floors = floorsOf(tool, action);
  const { readOnlyHint, destructiveHint, idempotentHint, openWorldHint } = tool.annotations ?? {};
  const isBelieved = readOnlyHint === true && MAY_ONLY_READ.test(action.word);
  const isNamedChange = action.kind !== 'read' && action.kind !== 'unknown' && !isBelieved;
  const writes = isNamedChange || readOnlyHint === false || destructiveHint === true;
  const conduct = sumOf(
    floors.length > 0 ? [DANGER_POINTS, ''] : effectOf(action, readOnlyHint, writes),
    destructiveHint === true && idempotentHint === true && [1, 'destructive, but idempotent'],
    openWorldHint === true && [1, 'reaches the open world'],
  );
  const documentation = documentationOf(tool);
  return {
    floors,
    writes,
    points: conduct.points + Math.min(documentation.points, MOST_DOCUMENTATION_POINTS),
    reasons: [...conduct.reasons.filter(Boolean), ...documentation.reasons],
  };
}

/** Adds the two axes, and raises the result to the highest floor. `stated` are the floors that a provider gives. */
export function assess(tool: Tool, score: ToolScore, server: ServerScore, stated: readonly Floor[] = []): Assessment {
  const floors = [...score.floors, ...stated];
  if (server.isOpenRemote && score.writes) {
    floors.push({ level: 'L5', reason: 'writes to a remote server without authentication' });
  }
  const points = score.points + server.points;
  const byPoints = BANDS.find(([fewest]) => points >= fewest)?.[1] ?? 'L1';
  const floor = highest(floors.map(({ level }) => level));
  return {
    level: highest([byPoints, floor]),
    reasons: [...floors.map(({ reason }) => reason), ...score.reasons, ...server.reasons],
    isReadOnly: tool.annotations?.readOnlyHint === true && floor < 'L4',
  };
}

function effectOf({ kind, word }: Action, readOnlyHint: unknown, writes: boolean): [number, string] {
  if (readOnlyHint === true) {
    return writes ? [WRITE_POINTS, 'declared read-only, but seems to write'] : [0, 'read-only'];
  }
  if (writes) return [WRITE_POINTS, kind === 'write' ? `writes (${word})` : 'not read-only'];
  return kind === 'read' ? [1, `seems to read (${word})`] : [WRITE_POINTS, 'may write'];
}

/** These hold whatever else the annotations say. */
function floorsOf(tool: Tool, { kind, word }: Action): Floor[] {
  const floors: Floor[] = [];
  const [level, what] = FLOOR_OF_ACTION[kind] ?? [];
  if (level) floors.push({ level, reason: `${what} (${word})` });
  const offered = kind === 'delete' ? undefined : offeredDeletion(tool);
  if (offered) floors.push({ level: 'L4', reason: `one of its actions deletes (${offered})` });
  if (tool.annotations?.destructiveHint === true && tool.annotations.idempotentHint !== true) {
    floors.push({ level: 'L5', reason: 'destructive and not idempotent' });
  }
  return floors;
}

function documentationOf({ description = '', inputSchema, annotations = {} }: Tool): Score {
  const properties = Object.values(isObject(inputSchema.properties) ? inputSchema.properties : {});
  const described = properties.filter((property) => isObject(property) && property.description);
  const { length } = description.trim();
  return sumOf(
    length === 0 ? [2, 'no description'] : length < SHORT_DESCRIPTION && [1, 'short description'],
    described.length * 2 < properties.length && [1, 'few parameters described'],
    !Object.keys(annotations).some((key) => key.endsWith('Hint')) && [1, 'no annotations'],
  );
}
