documentation: Checks, lays out, picks from and compares JSON. It has no powers.
sandbox: true
code: |
  const TOKEN = /"(?:[^"\\]+|\\.)*"|\[\s*\]|\{\s*\}|[[\]{},:]|[^\s[\]{},:"]+/g;
  const isContainer = (value) => typeof value === 'object' && value !== null;

  /** Like JSON.parse, but a long integer becomes a BigInt, and so keeps its digits. */
  function parse(json: string) {
    JSON.parse(json);
    const mark = crypto.randomUUID();
    const marked = json.replace(TOKEN, (token) => (/^-?\d{16,}$/.test(token) ? `"${mark}${token}"` : token));
    return JSON.parse(marked, (_key, value) => (value?.startsWith?.(mark) ? BigInt(value.slice(mark.length)) : value));
  }

  /** Works on the text, so numbers and the order of keys stay as they were written. */
  export function format({ json, indent = 2 }) {
    JSON.parse(json);
    let depth = 0;
    const lineBreak = () => (indent === 0 ? '' : `\n${' '.repeat(indent * depth)}`);
    const pieces = json.match(TOKEN).map((token) => {
      if (token === '[' || token === '{') depth++;
      if (token === ']' || token === '}') depth--;
      if (token === '[' || token === '{' || token === ',') return token + lineBreak();
      if (token === ']' || token === '}') return lineBreak() + token;
      if (token === ':' && indent > 0) return ': ';
      return token.startsWith('"') ? token : token.replace(/\s/g, '');
    });
    return pieces.join('');
  }

  function follow(value, [step, ...rest]: string[]) {
    if (step === undefined) return value;
    if (step === '*' && isContainer(value)) return Object.values(value).map((each) => follow(each, rest));
    return isContainer(value) && Object.hasOwn(value, step) ? follow(value[step], rest) : undefined;
  }

  export function get({ json, path }) {
    const value = follow(parse(json), path.split(/[.[\]]+/).filter(Boolean));
    if (value === undefined) throw new Error(`There is nothing at "${path}".`);
    return { value };
  }

  function differences(before, after, path: string[]) {
    if (!isContainer(before) || !isContainer(after) || Array.isArray(before) !== Array.isArray(after)) {
      return before === after ? [] : [{ path: path.join('.'), before, after }];
    }
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    const member = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);
    return [...keys].flatMap((key) => differences(member(before, key), member(after, key), [...path, key]));
  }

  export const compare = ({ before, after }) => ({ differences: differences(parse(before), parse(after), []) });
tools:
  - name: pretty
    function: format
    description: Checks that a text is valid JSON, and gives it indented or minified.
    input_schema:
      properties:
        json: &json { type: string, description: JSON text. }
        indent:
          {
            type: integer,
            minimum: 0,
            maximum: 8,
            description: "Spaces for each level, or 0 for one line. Default: 2.",
          }
      required: [json]
  - name: get
    description: Gets the value at a path in a JSON text.
    input_schema:
      properties:
        json: *json
        path: { type: string, description: "For example items.0.name, or items.*.name for that of each item." }
      required: [json, path]
  - name: compare
    description: Lists each path at which two JSON texts differ, whatever the order of their keys.
    input_schema:
      properties: { before: *json, after: *json }
      required: [before, after]
