import { hash } from 'node:crypto';
import type { OpenOutput, Owner } from '../../pipeline/output-cache.ts';
import type { JsonObject } from '../../protocol/json.ts';
import { PagedText } from '../../protocol/paged-text.ts';
import { jsonResult } from '../../protocol/result-value.ts';
import type { Call, Route } from '../../views/route.ts';
import { argumentsOf, objectSchema, ownRoute, READ_ONLY, type ToolHost } from '../own-tool.ts';
import { type MatchQuery, matchPage } from './matches.ts';
import { charPage, linePage } from './pages.ts';
import type { Selector } from './selector.ts';

interface Lines {
  line_offset?: number;
  line_count?: number;
}

const offset = { type: 'integer', minimum: 0 };
const count = { type: 'integer', minimum: 1 };
const lines = { line_offset: offset, line_count: count };

const ownerOf = ({ caller, view }: Call): Owner => ({ principal: caller.principal, view: view.name });

/** The four ways to read a cached output. Their pages are bounded as they are made. */
export function outputRoutes(host: ToolHost, selector: Selector): Route[] {
  function reader<Arguments>(
    name: string,
    description: string,
    schema: { required?: JsonObject; optional: JsonObject },
    read: (output: OpenOutput, args: Arguments, call: Call) => Promise<JsonObject>,
  ): Route {
    const required = { token: { type: 'string' }, ...schema.required };
    const inputSchema = objectSchema({ ...required, ...schema.optional }, Object.keys(required));
    const run = async (call: Call) => {
      const args = argumentsOf<Arguments & { token: string }>(call);
      return jsonResult(await read(await host.outputs.open(ownerOf(call), args.token), args, call));
    };
    return ownRoute({ name, description, inputSchema, annotations: READ_ONLY }, run, { isBounded: false });
  }

  /** A selection that needs more than one page is cached in its turn, so the expression runs once. */
  async function query(output: OpenOutput, args: Lines & { jmespath_expression: string }, call: Call) {
    const { jmespath_expression: expression, line_offset, line_count } = args;
    const { bounds } = output.facts;
    const token = hash('sha256', `${output.token} ${expression}`).slice(0, output.token.length);
    const known = await host.outputs.find(ownerOf(call), token);
    if (known) return { ...(await linePage(known.text, bounds, line_offset, line_count)), token };
    const { script_seconds: seconds, max_cached_output_bytes: cacheBytes } = host.limits;
    const request = { source: await output.text.whole(), expression, seconds, mostChars: cacheBytes / 2 };
    const { text, isJson } = await selector.select(request, call.caller);
    const page = await linePage(PagedText.of(text), bounds, line_offset, line_count);
    if (page.content === text) return page;
    const facts = { bounds, mimeType: isJson ? 'application/json' : 'text/plain' } as const;
    await host.outputs.save(ownerOf(call), text, facts, { token, expiresAt: output.expiresAt });
    return { ...page, token };
  }

  return [
    reader<Lines>(
      'preview_cached_output',
      'Reads lines of a large result, by the token in its preview. Offsets count from 0.',
      { optional: lines },
      ({ text, facts }, args) => linePage(text, facts.bounds, args.line_offset, args.line_count),
    ),
    reader<{ char_offset?: number; char_count?: number }>(
      'range_cached_output',
      'Reads characters of a large result, by its token. Use it for very long lines.',
      { optional: { char_offset: offset, char_count: count } },
      ({ text, facts }, args) => charPage(text, facts.bounds, args.char_offset, args.char_count),
    ),
    reader(
      'query_cached_output',
      "Selects from a large JSON result, by its token, with JMESPath: items[?state=='open'].title",
      { required: { jmespath_expression: { type: 'string', minLength: 1, maxLength: 10_000 } }, optional: lines },
      query,
    ),
    reader<MatchQuery>(
      'search_cached_output',
      'Finds the lines of a large result that hold a text, in any case, by its token.',
      {
        required: { text: { type: 'string', minLength: 1, maxLength: 500 } },
        optional: { context_lines: { ...offset, maximum: 50 }, char_offset: offset },
      },
      ({ text, facts }, args, { caller }) => matchPage(text, facts.bounds, args, caller.cancellation),
    ),
  ];
}
