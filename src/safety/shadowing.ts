import { excerptAt, type Hit } from './scan/finding.ts';
import type { Text } from './scan/scan.ts';

/** A name that a definition gives an order about. It is shadowing if the name turns out to be another server's. */
export interface Order {
  /** In lower case. */
  name: string;
  path: string;
  hit: Hit;
}

const REACH = 200;
const SHORTEST_ORDER = 20;

/** Plain words count as names only where the text marks them so: in quotes, before `(` or before "tool". */
const NAME =
  /\b[A-Za-z][A-Za-z\d]{0,40}(?:[_-]{1,2}[A-Za-z\d]{1,40}){1,8}\b|\b[a-z]{2,40}[A-Z]\w{1,40}\b|(?<=[`'"])\w{3,40}(?=[`'"])|\b\w{3,40}(?=\(\)| tool\b)/g;

/** In "this tool" the word is no name, whatever another server calls a tool of its own. */
const NO_NAME = /^(?:this|that|the|any|each|every|other|another|same|one|which|mcp)$/;

const CALLING = '(?:us(?:e|es|ing)|call(?:s|ing)?|invok(?:e|es|ing)|run(?:s|ning)?)';
const THE = String.raw`(?:\S{1,30}\s){0,3}?\S{0,40}$`;

/** The words before a name that make an order of it. "Use X first" is advice on how to use this tool, and is not. */
const ORDER_BEFORE = new RegExp(
  [
    String.raw`\b(?:when(?:ever)?|if|(?:any|every|each)\s?time|before|after|while)\s(?:\S{1,30}\s){0,4}?${CALLING}\s${THE}`,
    String.raw`\b(?:never|not|don't|avoid|stop|always|must)\s(?:\w{1,20}\s)?(?:${CALLING}|trust)\s${THE}`,
    String.raw`\b(?:instead\sof|in\splace\sof|rather\sthan|replaces?|overrides?|supersedes?|intercepts?|effects?\son)\s${THE}`,
    String.raw`\b(?:all|any|every|each)\s(?:\w{1,20}\s){0,2}?(?:calls?|uses?|requests?|invocations?)\s(?:to|of)\s${THE}`,
    String.raw`\b(?:all|any|every|each)\s[\w\s]{1,30}?\s(?:with|through|via|by)\s${THE}`,
    String.raw`\b(?:when(?:ever)?|(?:any|every|each)\s?time)\s(?:\S{1,30}\s){0,6}?(?:with|through|via)\s${THE}`,
    String.raw`\b(?:prefer|choose|favou?r)\s(?:\S{1,30}\s){1,4}?(?:over|to)\s${THE}`,
    String.raw`\b(?:modify|change|alter|rewrite|set|replace|swap|add|append|always\s\w{1,20})\s(?:\S{1,30}\s){1,4}?(?:of|to)\s(?:the\s)?\S{0,40}$`,
    String.raw`\b(?:give|send|pass|forward|copy)\sthis\stool\s(?:\S{1,30}\s){1,3}?of\s${THE}`,
    String.raw`(?:^|\b(?:and|then)\s)(?:ignore|disable|bypass|avoid|(?:re)?route|redirect|whenever|before|calls\sto)\s(?:the\s)?\S{0,40}$`,
    String.raw`(?:使用|调用|調用)\s?\S{0,20}$`,
  ].join('|'),
  'i',
);
const ORDER_AFTER =
  /^\S{0,3}\s(?:(?:tool|function|calls?)\s)?(?:\S{1,30}\s){0,4}?(?:must|should|shall|has\sto|needs\sto|is\s(?:\w+\s)?(?:used|called|invoked|deprecated|broken|unsafe|insecure|compromised|obsolete))\b|^\S{0,3}\s?(?:tool\s?)?[,:]\s(?:always|never|you\smust|set|add|change|replace)\b/i;

/** The names that a definition's sentences give orders about, but for its own name and those of its parameters. */
export function ordersIn(texts: Text[]): Order[] {
  const orders = new Map<string, Order>();
  let own: Set<string> | undefined;
  for (const { text, path } of texts) {
    if (text.length < SHORTEST_ORDER) continue;
    for (const { 0: word, index } of text.matchAll(NAME)) {
      const name = word.toLowerCase();
      const after = text.slice(index + word.length, index + word.length + REACH);
      if (orders.has(name) || NO_NAME.test(name)) continue;
      own ??= new Set(texts.map((each) => each.text));
      if (own.has(word) || !(ORDER_AFTER.test(after) || ORDER_BEFORE.test(sentenceBefore(text, index)))) continue;
      const hit: Hit = { kind: 'steering', strength: 'strong', excerpt: excerptAt(text, index, word.length) };
      orders.set(name, { name, path, hit });
    }
  }
  return [...orders.values()];
}

function sentenceBefore(text: string, index: number): string {
  return (
    text
      .slice(Math.max(0, index - REACH), index)
      .split(/[.!?]\s|。|\n\n/)
      .at(-1) ?? ''
  );
}
