const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?<?[:=!])?|[*+?]\??|\{\d+(?:,\d*)?\}\??|./gs;
const QUANTIFIER = /^(?:[*+?]|\{\d)/;
const LITERAL = /^(?:[^\\[().^$|]|\\\W)$/;

/**
 * Strings of which every match of `pattern` holds at least one. `['']` says nothing. Looking for them costs far less
 * than compiling the pattern, which a small catalog then never pays for.
 */
export function anchorsOf(pattern: string): string[] {
  return alternatives((pattern.match(TOKEN) ?? []).reverse());
}

/** `tokens` is a stack, with the next one last. */
function alternatives(tokens: string[]): string[] {
  const anchors = sequence(tokens);
  while (tokens.pop() === '|') anchors.push(...sequence(tokens));
  return anchors;
}

/** Of all the parts that a sequence needs, the one whose shortest anchor is longest. */
function sequence(tokens: string[]): string[] {
  let best = [''];
  let run = '';
  const consider = (anchors: string[]): void => {
    if (shortest(anchors) > shortest(best)) best = anchors;
  };
  while (tokens.length > 0 && tokens.at(-1) !== '|' && tokens.at(-1) !== ')') {
    const token = tokens.pop() ?? '';
    const group = token.startsWith('(') ? alternatives(tokens) : undefined;
    const isRepeated = QUANTIFIER.test(tokens.at(-1) ?? '');
    if (isRepeated) tokens.pop();
    if (!isRepeated && LITERAL.test(token)) {
      run += token.at(-1);
      continue;
    }
    consider([run]);
    run = '';
    if (group && !isRepeated && !/[=!]/.test(token)) consider(group);
  }
  consider([run]);
  return best;
}

function shortest(anchors: string[]): number {
  return anchors.reduce((least, { length }) => Math.min(least, length), Number.POSITIVE_INFINITY);
}
