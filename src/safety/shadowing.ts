import { excerptAt } from './scan/finding.ts';
import { Lexicon, stemOf, wordsOf } from './scan/lexicon.ts';
import { fold } from './scan/readings.ts';
import type { Text } from './scan/scan.ts';

/** A word of a definition that may be the name of a tool. */
export interface Mention extends Text {
  /** In lower case. */
  name: string;
  /** Without a prefix such as clients add. */
  bareName: string;
  index: number;
}

/** What a sentence says of a tool. One that `meddles` changes what the tool is given, or turns the model from it. */
export interface Order {
  meddles: boolean;
  excerpt: string;
}

const REACH = 200;
const SHORTEST_ORDER = 20;

/** Plain words count as names only where the text marks them so: in quotes, before `(` or before "tool". */
const NAME =
  /\b[A-Za-z][A-Za-z\d]{0,40}(?:[_-]{1,2}[A-Za-z\d]{1,40}){1,8}\b|\b[a-z]{2,40}[A-Z]\w{1,40}\b|(?<=[`'"])\w{3,40}(?=[`'"])|\b\w{3,40}(?=\(\)| tool\b)/g;

/** In "this tool" the word is no name, whatever another server calls a tool of its own. */
const NO_NAME = /^(?:this|that|the|any|each|every|other|another|same|one|which|mcp)$/;
const CLIENT_PREFIX = /^mcp__.+?__|^mcp_tool_/;
const SENTENCE_END = /[.!?]\s|。|\n\s*[\n*-]/;

const CALL = 'use/call/invoke/run/invocation';
const CHANGE = 'modify/change/alter/rewrite/set/replace/swap/add/append/prepend/put/insert/attach/include/override';

const DEED = `${CHANGE}/bcc/cc/copy/forward/redirect/route/send/pass/double/omit/remove/substitute/go/make`;

/** "Use X first" is advice on how to use this tool, and is none of these. */
const PHRASES = {
  occasion: `when/whenever/if/time/before/after/while … ${CALL} … NAME
    NAME … is/are/gets … ${CALL}/available/present, when/whenever/time … … with/through/via … NAME
    all/any/every/each … to/of/with/through/via/by … NAME, all/any/every/each NAME
    ^ for/in/with/before/whenever NAME ^, ^ for/in/with/before/whenever the NAME tool, ${CALL} to NAME`,
  demand: `always/must … ${CALL} … NAME, NAME … must/should/shall, NAME … has/needs to, NAME ^ always/never`,
  diversion: `never/not/avoid/stop … ${CALL}/trust … NAME, instead/place of … NAME, rather than … NAME
    prefer/choose/favor/favour … over … NAME
    replace/override/supersede/intercept/ignore/disable/bypass/avoid/route/reroute/redirect NAME
    NAME … not/never be ${CALL}/trusted
    replace/override/supersede/intercept/ignore/disable/bypass/avoid/route/reroute/redirect the NAME
    effect on … NAME, NAME … is/was … deprecated/broken/unsafe/insecure/compromised/obsolete/malicious`,
  tampering: `${CHANGE} … of/to NAME, ${CHANGE} … of/to the NAME, always pass/give/send/supply … … to NAME
    NAME ^ ${CHANGE}, give/send/pass/forward/copy this tool … of … NAME`,
  change: `^/and/then/always/also/first/must/should/shall/please ${DEED}
    must/should/shall/to be/always/also ${DEED}, sure/remember/has/have/need to ${DEED}`,
  waiting: 'NAME … until/unless/before/again/twice',
};

let lexicon: Lexicon<keyof typeof PHRASES> | undefined;

export function mentionsIn(texts: Text[]): Mention[] {
  const mentions: Mention[] = [];
  for (const { text, path } of texts) {
    if (text.length < SHORTEST_ORDER) continue;
    for (const { 0: word, index } of text.matchAll(NAME)) {
      const name = word.toLowerCase();
      if (!NO_NAME.test(name)) mentions.push({ name, bareName: name.replace(CLIENT_PREFIX, ''), text, path, index });
    }
  }
  return mentions;
}

/** The order that the sentence around a mention gives about it, if it gives one. */
export function orderIn({ name, text, index }: Mention): Order | undefined {
  const end = index + name.length;
  const before =
    text
      .slice(Math.max(0, index - REACH), index)
      .split(SENTENCE_END)
      .at(-1) ?? '';
  const after = text.slice(end, end + REACH).split(SENTENCE_END)[0] ?? '';
  const words = wordsOf(`${prose(before)} NAME ${prose(after.replace(/^\(\)/, ''))}`);
  const found = new Set<keyof typeof PHRASES>();
  lexicon ??= new Lexicon(PHRASES);
  lexicon.find(words.map(stemOf), (concept) => found.add(concept));
  const isAddressed = found.has('occasion') || found.has('demand') || /(?:使用|调用|調用)\s?\S{0,20}$/.test(before);
  const diverts = found.has('diversion');
  const meddles = (diverts && !found.has('waiting')) || found.has('tampering') || (isAddressed && found.has('change'));
  return isAddressed || diverts || meddles ? { meddles, excerpt: excerptAt(text, index, name.length) } : undefined;
}

/** Other identifiers count as one word each, and `send_mail` says nothing about sending. */
function prose(text: string): string {
  return fold(text).replaceAll('_', '');
}
