/** One piece of a word, or the space between two. A `${NAME:-with spaces}` stays whole. */
const PIECE = /(\s+|\\\r?\n)|'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"|\\([\s'"\\$&|;<>])|(\$\{[^}]*\}|[^\s'"])/y;
const OPERATOR = /^(&&?|\|\|?|;|\d?>>?|<|2>&1)$/;

/**
 * Splits a line into words as a POSIX shell does, and expands nothing.
 * A backslash before an ordinary character is kept, so that a Windows path needs no quotes.
 */
export function splitCommandLine(line: string): { words: string[] } | { problem: string } {
  const words: { text: string; isQuoted: boolean }[] = [];
  let word: (typeof words)[0] | undefined;
  for (let at = 0; at < line.length; at = PIECE.lastIndex) {
    PIECE.lastIndex = at;
    const match = PIECE.exec(line);
    if (!match) return { problem: 'has a quote that is not closed' };
    const [, space, single, double, escaped, plain] = match;
    if (space) {
      word = undefined;
      continue;
    }
    if (!word) {
      word = { text: '', isQuoted: false };
      words.push(word);
    }
    word.text += plain ?? single ?? escaped ?? double?.replace(/\\(["\\$`])/g, '$1');
    word.isQuoted ||= plain === undefined;
  }
  if (words.length === 0) return { problem: 'is empty' };
  const operator = words.find(({ text, isQuoted }) => !isQuoted && OPERATOR.test(text));
  if (operator) return { problem: `has "${operator.text}", but runs without a shell. Write it as: sh -c '...'` };
  return { words: words.map(({ text }) => text) };
}
