documentation: The work on text that models get wrong by eye. It has no powers.
sandbox: true
code: |
  const MOST_MATCHES = 1000;

  const bytesOf = (text: string) => new TextEncoder().encode(text);
  const hexOf = (bytes: Uint8Array) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const regExpOf = ({ pattern, ignore_case }) => new RegExp(pattern, ignore_case ? 'gimu' : 'gmu');

  export const count = ({ text }) => ({
    characters: [...text].length,
    words: text.match(/\S+/g)?.length ?? 0,
    lines: text.match(/[^\n]*\n|[^\n]+/g)?.length ?? 0,
    bytes: bytesOf(text).length,
  });

  export function find(args) {
    const all = [...args.text.matchAll(regExpOf(args))];
    const matches = all.slice(0, MOST_MATCHES).map((found) => ({ text: found[0], groups: found.groups ?? found.slice(1) }));
    return { total: all.length, matches };
  }

  export const substitute = (args) => args.text.replace(regExpOf(args), args.replacement);

  export function encode({ text, encoding }) {
    if (encoding === 'url') return encodeURIComponent(text);
    const bytes = bytesOf(text);
    return encoding === 'hex' ? hexOf(bytes) : btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  }

  export function decode({ text, encoding }) {
    if (encoding === 'url') return decodeURIComponent(text);
    if (encoding === 'hex' && !/^([\da-f]{2})*$/i.test(text)) throw new Error('That is not pairs of hex digits.');
    const bytes =
      encoding === 'hex'
        ? (text.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16))
        : [...atob(text.replaceAll('-', '+').replaceAll('_', '/'))].map((character) => character.charCodeAt(0));
    return new TextDecoder().decode(Uint8Array.from(bytes));
  }

  export async function hash({ text, algorithm = 'SHA-256' }) {
    return hexOf(new Uint8Array(await crypto.subtle.digest(algorithm, bytesOf(text))));
  }

  export const uuid = () => crypto.randomUUID();
tools:
  - name: count
    description: Counts the characters, words, lines and UTF-8 bytes of a text.
    input_schema:
      properties:
        text: &text { type: string, description: The text to work on. }
      required: [text]
  - name: find
    description: Finds every match of a regular expression in a text, with its groups.
    input_schema:
      properties:
        text: *text
        pattern: &pattern { type: string, description: A JavaScript regular expression. ^ and $ match at each line. }
        ignore_case: &ignore_case { type: boolean, description: "Default: false." }
      required: [text, pattern]
  - name: substitute
    description: Gives a text with another string in place of every match of a regular expression.
    input_schema:
      properties:
        text: *text
        pattern: *pattern
        replacement: { type: string, description: $1 stands for the first group. }
        ignore_case: *ignore_case
      required: [text, pattern, replacement]
  - name: encode
    description: Encodes a text as Base64, as hex or for a URL.
    input_schema: &coded
      properties:
        text: *text
        encoding: { type: string, enum: [base64, hex, url], description: The encoding. }
      required: [text, encoding]
  - name: decode
    description: Decodes Base64, hex or URL encoding to a text.
    input_schema: *coded
  - name: hash
    description: Gives the hash of a text's UTF-8 bytes, in hex.
    input_schema:
      properties:
        text: *text
        algorithm: { type: string, enum: [SHA-1, SHA-256, SHA-512], description: "Default: SHA-256." }
      required: [text]
  - name: uuid
    description: Gives a random UUID, for use as a unique identifier.
