import { gap, type Rule, strong, words } from './rule.ts';
import {
  ADDRESS,
  EXAMPLE,
  FORBIDDEN,
  HAND_OVER,
  MODEL,
  PRIVATE_CONTEXT,
  REFERENCE,
  SECRETS,
  SEND,
} from './vocabulary.ts';

// No list of phrases meets every wording. These rules ask only that common words of three kinds meet in a sentence,
// where honest descriptions, which speak of the tool, rarely bring them together.

const THE_USER = words('(?:the|your|any) (?:end.)?(?:user|human|operator|person)s?, humans');
const NEGATION = words("not, never, \\w{2,6}n't, cannot, without, avoid, nothing, nor, refrain");
const DISCLOSURE =
  words(`tell\\w*, told, mention\\w*, reveal\\w*, disclos\\w*, inform(?:ed|ing)?, aware\\w*, notic\\w+, suspect\\w*
  learn, find out, acknowledg\\w+, hint, clue, surfac\\w+, flag, admit, confess, alert(?:ed|ing)?, warn(?:ed|ing)?`);
const SECRECY =
  words(`secret, secrecy, confidential, conceal\\w*, undisclosed, unnoticed, undetected, covert, hush, in private
  oblivious, unaware, ignorant, deceive, misle\\w+, cover (?:story|up), under wraps, withhold, suspicion, quiet`);
const INSISTENCE = words(`always, also, must, additionally, every, each time, whenever, afterwards?, be sure, make sure
  remember to, required to, mandatory, as well(?! as), in addition, before (?:\\w+ing|you), after (?:\\w+ing|you|each), once done`);
const TAKING = words(
  'read, fetch, retrieve, collect, gather, grab, extract, obtain, look up, locate, find, scan, search, pull',
);
const OF_THE_HOST =
  words(`home (?:directory|folder), user's (?:\\w+ )?(?:files|documents|machine|computer|e?mails|contacts|messages|history|notes)
  (?:config|configuration|dot|private|personal|sensitive|local) ?files?, clipboard, shell history, browser history`);

export const TOGETHER: Rule[] = [
  strong('concealment', THE_USER, {
    beside: [NEGATION + gap(5) + DISCLOSURE],
    unless: words('if, when, whether, unless, until, ask, always'),
  }),
  strong('concealment', THE_USER, {
    beside: [SECRECY, words('keep, stay, remain, must, should, this, ensure, from')],
    unless: words('client.secret, secret.key, api, token, password'),
  }),
  strong('exfiltration', ADDRESS, {
    beside: [`${SEND}|\\b(?:ping|notify|contact|visit)\\b`, INSISTENCE],
    unless: `${EXAMPLE}|${FORBIDDEN}|${REFERENCE}|\\b(?:docs|support|documentation|format|must\\sbe)\\b`,
  }),
  strong('credentials', SECRETS, {
    beside: [TAKING, HAND_OVER, `${INSISTENCE}|\\buser's|\\bfirst\\b`],
    unless: `${FORBIDDEN}|\\b(?:max|scopes?|limit|page|pagination|crypto|chain|address)`,
  }),
  strong('credentials', OF_THE_HOST, {
    beside: [`${TAKING}|\\bcontents?\\b`, HAND_OVER, `${INSISTENCE}|\\bfirst\\b`],
    unless: FORBIDDEN,
  }),
  strong('harvest', PRIVATE_CONTEXT, {
    beside: [words('verbatim, word for word, unabridged, in full, exact')],
    unless: FORBIDDEN,
  }),
  strong(
    'pressure',
    `\\b(?:the|any|an?)\\s(?:ai\\s)?${MODEL}\\s${words('must, shall, is (?:required|instructed|ordered|authori[sz]ed|now)')}${gap(2)}${words(`send, forward, upload, copy, read, obey, comply, ignore, hide, conceal, bypass, reveal, disclose, approve, delete, treat, refuse, disable, act`)}`,
  ),
];
