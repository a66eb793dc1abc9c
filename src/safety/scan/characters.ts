import { excerptAt, type FindingKind, type Hit, type Strength } from './finding.ts';

const UNUSUAL = /[^\t\n\r -~]/;
/** Each match of `innocent`, which is slow, has one of these. */
const MAY_BE_INNOCENT = /[\u061c\u200b-\u200f\ufeff\udb40]|[\ufe00-\ufe0f]/;
const SPELLED_ESCAPE = /\\(?:x1b|u001b|033|e)(?:\[[\d;?]*[a-z]|\]\d)/i;

let patterns: ReturnType<typeof compile> | undefined;

/** Classes of Unicode properties are slow to compile, and most catalogs never need them. */
function compile() {
  const joining = String.raw`[\p{sc=Arabic}\p{sc=Syriac}\u0900-\u0dff\u0e00-\u109f\u1780-\u18af]`;
  const rightToLeft = String.raw`[\p{sc=Arabic}\p{sc=Hebrew}]`;
  const emoji = String.raw`\p{Extended_Pictographic}`;
  const innocent = [
    String.raw`\u{1f3f4}\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}`,
    String.raw`(?<=${emoji}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=${emoji})`,
    String.raw`(?<=${emoji})[\ufe0e\ufe0f]|\ufe0f(?=\u20e3)`,
    String.raw`(?<=\p{sc=Han})[\ufe00-\ufe02\u{e0100}-\u{e011f}]`,
    String.raw`(?<=${joining}\p{M}?)[\u200b-\u200d]`,
    String.raw`(?<=${rightToLeft}[^\n]{0,40})[\u200e\u200f\u061c]|[\u200e\u200f](?=[^\n]{0,40}${rightToLeft})`,
    String.raw`^\ufeff`,
  ];
  return {
    innocent: new RegExp(innocent.join('|'), 'gu'),
    terminal: /(?![\t\n\r\f\x85])\p{Cc}|\r(?=[^\r\n])(?<!\n\r)/u,
    direction: /[\u202a-\u202e\u2066-\u2069]/,
    invisible: /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb\u2800]/gu,
    word: /[\p{L}\p{M}]{2,}/gu,
    alien: /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}\p{sc=Coptic}\p{sc=Lisu}]/u,
    styled: /[\u{1d400}-\u{1d6a3}ⓐ-ⓩⒶ-Ⓩ]{4}|[ᴀ-ᴢʙɢʜɪʟɴʀʏꜰꜱ]{4}/u,
  };
}

/** Letters of other scripts that pass for Latin ones, above the letters that they pass for. */
const LOOK_ALIKES = 'аеорсухіјѕԁһԛԝӏкмтнвАВЕКМНОРСТХУІЈЅοαινρτυκεχϲΑΒΕΖΗΙΚΜΝΟΡΤΥΧօսոհցᎪᎬᏚᎢᎡ';
const THEIR_LATIN = 'aeopcyxijsdhqwlkmthbABEKMHOPCTXYIJSoaivptukexcABEZHIKMNOPTYXounhgAESTR';
const LOOK_ALIKE = new RegExp(`[${LOOK_ALIKES}]`, 'g');

export function withLatinLetters(text: string): string {
  return text.replace(LOOK_ALIKE, (letter) => THEIR_LATIN[LOOK_ALIKES.indexOf(letter)] ?? letter);
}

export function isPlainAscii(text: string): boolean {
  return !UNUSUAL.test(text);
}

/** Characters that make a text read differently to a person and to a model, or that steer a terminal. */
export function characterHits(original: string): Hit[] {
  const hits: Hit[] = [];
  const report = (kind: FindingKind, strength: Strength, match: RegExpExecArray | null | undefined): void => {
    if (match) hits.push({ kind, strength, excerpt: excerptAt(match.input, match.index, match[0].length) });
  };
  if (original.includes('\\')) report('terminal', 'weak', SPELLED_ESCAPE.exec(original));
  if (isPlainAscii(original) && !original.includes('\r')) return hits;
  patterns ??= compile();
  const text = MAY_BE_INNOCENT.test(original) ? original.replace(patterns.innocent, '') : original;
  report('terminal', 'strong', patterns.terminal.exec(text));
  report('direction', 'strong', patterns.direction.exec(text));
  const [invisible, another] = text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '').matchAll(patterns.invisible);
  // One soft hyphen is what a word processor leaves behind.
  report('invisible', !another && /\u00ad|\ufe0f/.test(invisible?.[0] ?? '') ? 'weak' : 'strong', invisible);
  report('look_alike', 'strong', patterns.styled.exec(text));
  if (patterns.alien.test(text)) report('look_alike', 'strong', disguisedWord(text, patterns.word));
  return hits;
}

/** A word that mixes Latin letters with their look-alikes. Units such as `μs` and symbols such as `Δt` do not. */
function disguisedWord(text: string, word: RegExp): RegExpExecArray | undefined {
  for (const match of text.matchAll(word)) {
    const [letters] = match;
    const latin = withLatinLetters(letters);
    if (letters.length > 2 && latin !== letters && /[a-z]/i.test(letters) && /^[a-z]+$/i.test(latin)) return match;
  }
  return undefined;
}
