const UNPRINTABLE = /(?!\ufe0f)[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2028\u2029]/gu;

const spelledOut = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** Text that a terminal shows as it is, on one line: control, direction and invisible characters are spelled out. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (character === '\n' ? '\\n' : spelledOut(character)));
}

/** The same, keeping line breaks and tabs. */
export function printableLines(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNPRINTABLE, (character) => ('\n\t'.includes(character) ? character : spelledOut(character)));
}

/** JSON text with the same meaning, in which no character can steer a terminal. */
export function printableJson(json: string): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return json.replace(/[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, escaped);
}
