import { readFile } from 'node:fs/promises';
import { type ParseError, parseTree, printParseErrorCode, stripComments } from 'jsonc-parser';
import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from 'yaml';
import { codeOf, Fault, messageOf } from '../protocol/fault.ts';
import { ExactNumber } from '../protocol/json.ts';
import { ConfigError, type Path, type PlacedProblem, type Problem } from './problems.ts';

/** A YAML or JSON text, read: its value, and the way back from a path to a line. */
export interface SourceDocument {
  value: unknown;
  place(problem: Problem): PlacedProblem;
}

export async function readText(file: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (error) {
    const causes: Record<string, string> = {
      ENOENT: 'there is no such file',
      EISDIR: 'it is a folder',
      EACCES: 'permission is denied',
      ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8',
    };
    throw new Fault('invalid', `Cannot read ${file}: ${causes[codeOf(error) ?? ''] ?? messageOf(error)}.`);
  }
}

/** Reads YAML, or JSON with comments and trailing commas. Throws `ConfigError`. */
export function readDocument(given: string, file: string): SourceDocument {
  // Text copied from a web page is often indented with no-break spaces.
  const text = given.replace(/\r(?!\n)/g, '\n').replace(/^[ \u00a0]+/gm, (indent) => ' '.repeat(indent.length));
  const lines = new LineCounter();
  const isJson = /\.jsonc?$/i.test(file) || /^\s*(\/[/*]|\{\s*("|\/[/*]))/.test(text);
  // JSON is YAML once its comments are blanked out, so one reader gives positions for both.
  const source = isJson ? stripComments(text, ' ').replaceAll('\t', ' ') : text;
  const document = parseDocument(source, { lineCounter: lines, merge: true, prettyErrors: false, stringKeys: true });
  const at = (offset: number, problem: Problem): PlacedProblem => {
    const { line, col } = lines.linePos(offset);
    return { ...problem, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const fail = (offset: number, message: string): never => {
    throw new ConfigError(file, [at(offset, { path: [], message })]);
  };

  if (/^\s*```/.test(text)) fail(0, 'it starts with a Markdown fence. Remove the ``` lines.');
  const jsonError = isJson ? firstJsonError(text) : undefined;
  if (jsonError) fail(jsonError.offset, describeJsonError(jsonError));
  const [yamlError] = document.errors;
  if (yamlError) fail(yamlError.pos[0], `${yamlError.message}.${YAML_HINTS[yamlError.code] ?? ''}`);
  visit(document, {
    Alias(_index, alias) {
      if (!alias.resolve(document)) fail(alias.range?.[0] ?? 0, `no anchor &${alias.source} stands before this alias.`);
    },
  });
  try {
    const value = valueAsTyped(document);
    return { value, place: (problem) => at(offsetOf(document, problem.path), problem) };
  } catch (error) {
    return fail(0, `${messageOf(error)}.`);
  }
}

const YAML_HINTS: Record<string, string> = {
  TAB_AS_INDENT: ' Indent with spaces.',
  BAD_DQ_ESCAPE: " Put a Windows path in 'single quotes'.",
  BAD_SCALAR_START: ' Put the value in quotes.',
  BLOCK_AS_IMPLICIT_KEY: ' Check the indentation, and put a value that holds ": " in quotes.',
  DUPLICATE_KEY: ' Remove or rename one of the two.',
};

function firstJsonError(text: string): ParseError | undefined {
  const errors: ParseError[] = [];
  parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  return errors[0];
}

function describeJsonError({ error }: ParseError): string {
  const name = printParseErrorCode(error);
  const hint = /Escape|Unicode/.test(name) ? ' Write each backslash of a Windows path twice.' : '';
  return `not valid JSON: ${name.replace(/\B[A-Z]/g, ' $&').toLowerCase()}.${hint}`;
}

/** Keys under which `1.10`, `007` and `true` are text for a program, and must reach it as they were typed. */
const TEXT_COLLECTIONS = new Set(['args', 'env', 'headers']);
/** Under these, `args` are a tool's arguments and keep their types. */
const TYPED_SECTIONS = new Set(['tool_views', 'tools']);

function valueAsTyped(document: Document): unknown {
  visit(document, {
    Pair(_index, { key, value }, ancestors) {
      if (!isScalar(key) || !TEXT_COLLECTIONS.has(String(key.value))) return;
      const isTyped = ancestors.some((each) => 'key' in each && TYPED_SECTIONS.has(String(each.key)));
      if (!isTyped) keepAsText(document, value);
    },
    Scalar(_index, scalar) {
      const isLongInteger = typeof scalar.value === 'number' && !Number.isSafeInteger(scalar.value);
      const digits = scalar.source ?? '';
      if (isLongInteger && /^-?[1-9]\d*$/.test(digits)) scalar.toJSON = () => new ExactNumber(digits);
    },
  });
  return document.toJS();
}

function keepAsText(document: Document, node: unknown, depth = 0): void {
  const target = isAlias(node) ? node.resolve(document) : node;
  if (isScalar(target)) {
    const isTyped = target.value !== null && typeof target.value !== 'string';
    if (isTyped && depth > 0) target.value = target.source;
    return;
  }
  if (depth > 4) return;
  if (isSeq(target)) for (const item of target.items) keepAsText(document, item, depth + 1);
  if (isMap(target)) for (const pair of target.items) keepAsText(document, pair.value, depth + 1);
}

/** Where the last step of `path` that exists in the document starts. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    let named: unknown;
    if (isMap(node)) {
      const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step));
      named = pair?.key;
      node = pair?.value;
    } else if (isSeq(node)) {
      named = typeof step === 'number' ? node.items[step] : node.items.find((item) => String(item) === step);
      node = named;
    }
    if (!named) break;
    offset = (named as Node).range?.[0] ?? offset;
  }
  return offset;
}
