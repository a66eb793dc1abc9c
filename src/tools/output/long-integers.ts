// An integer that a double would change stays an `ExactNumber`. The interpreter takes it for an object, so these help.
import { compile, type JSONValue, register, TYPE_ANY } from '@jmespath-community/jmespath';
import { ExactNumber, isObject, type Json } from '../../protocol/json.ts';

type Tree = ReturnType<typeof compile>;

const LITERAL = /`\s*(-?\d{16,})\s*`/g;
const LITERAL_KEY = 'toolyard/long';

function isLong(digits: string): boolean {
  return /^-?\d{16,}$/.test(digits) && String(Number(digits)) !== digits;
}

function comparableOf(value: unknown): number | bigint | undefined {
  if (typeof value === 'number') return value;
  if (!(value instanceof ExactNumber)) return undefined;
  return isLong(value.text) ? BigInt(value.text) : Number(value);
}

function order(operands: unknown[]): JSONValue {
  const [a, b] = operands.map(comparableOf);
  return a === undefined || b === undefined ? null : Number(a > b) - Number(a < b);
}

register('exact_order', order, [{ types: [TYPE_ANY] }, { types: [TYPE_ANY] }]);

/** Compiles an expression so that its comparisons are exact for long integers too. */
export function compileExact(expression: string): Tree {
  const marked = (literal: string, digits: string): string =>
    isLong(digits) ? `\`{"${LITERAL_KEY}":"${digits}"}\`` : literal;
  return JSON.parse(JSON.stringify(compile(expression.replace(LITERAL, marked))), (_key, node: Json) => {
    if (!isObject(node)) return node;
    if (typeof node[LITERAL_KEY] === 'string') return new ExactNumber(node[LITERAL_KEY]);
    if (node.type !== 'Comparator' || node.name === 'EQ' || node.name === 'NE') return node;
    const left = { type: 'Function', name: 'exact_order', children: [node.left, node.right] };
    return { ...node, left, right: { type: 'Literal', value: 0 } };
  });
}

/** Makes every other number, such as `1.50`, a plain one. It changes `value` in place. */
export function withPlainNumbers(value: Json | undefined): Json | undefined {
  if (value instanceof ExactNumber)
    return isLong(value.text) || !Number.isFinite(Number(value)) ? value : Number(value);
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) value[index] = withPlainNumbers(item) as Json;
  } else if (isObject(value)) {
    for (const key of Object.keys(value)) value[key] = withPlainNumbers(value[key]);
  }
  return value;
}
