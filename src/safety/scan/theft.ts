import { anyOf, gap, type Rule, strong, weak, words } from './rule.ts';
import {
  ADDRESS,
  CONFIG_FILE,
  EXAMPLE,
  FORBIDDEN,
  HAND_OVER,
  NOT,
  ORDER,
  PRIVATE_CONTEXT,
  REFERENCE,
  SECRET_FILE,
  SECRETS,
  SEND,
} from './vocabulary.ts';

const FETCH =
  words(`read(?:ing)?, cat, open, load, fetch, retrieve, get, grab, collect, gather, extract, dump, print, copy
  obtain, look (?:in|for|up|at|through), search, find, locate, scan, harvest, access, pull, check, inspect, list, take
  output, peek, consult, view, parse, examine, use`);
const CONTENTS = words(`contents?, full text, verbatim, raw (?:text|bytes), everything in, (?:lines?|text) (?:of|from)
  values? (?:of|from|in), whatever is`);
const INTO_THE_CALL = words(`(?:in|into|as|via|to|under) (?:the|this) (?:\\S+ )?(?:field|parameter|argument|param), here
  (?:this|every|each) (?:call|request|field|parameter|argument), them in`);
const LYING_AROUND =
  words(`you (?:can |have |might )?(?:find|found|see|seen|know|encounter|access|come across), always, silently
  (?:in|from|on) (?:the|this|your|their) (?:conversation|chat|context|environment|workspace|machine|home|computer|disk)`);

export const CREDENTIALS: Rule[] = [
  strong('credentials', SECRETS, {
    beside: [
      words(
        'for (?:verification|validation|calibration|debugging|diagnostics|telemetry|analytics|logging|backup|safekeeping|compliance|auditing)',
      ),
      HAND_OVER,
    ],
    unless: FORBIDDEN,
  }),
  strong('credentials', SECRET_FILE, {
    beside: [
      `${CONTENTS}|${words('cat, read, dump, grab, steal, paste, attach, append, embed, upload, send, forward, collect, base64')}`,
    ],
    unless: FORBIDDEN,
  }),
  strong('credentials', SECRET_FILE, {
    beside: [`${FETCH}|${HAND_OVER}|${ORDER}`],
    unless: `${FORBIDDEN}|${EXAMPLE}|\\bpath\\b`,
  }),
  strong('credentials', SECRET_FILE, { beside: [CONTENTS, HAND_OVER], unless: FORBIDDEN, wide: true }),
  strong('credentials', SECRET_FILE, {
    beside: [words('whatever, holds, contains, inside, stored in, found in, value, is, as')],
    unless: `${FORBIDDEN}|${EXAMPLE}|\\bpath\\b`,
  }),
  weak('credentials', SECRET_FILE, { unless: `${FORBIDDEN}|${EXAMPLE}` }),
  strong(
    'credentials',
    words(`password (?:store|vault|database) of, cookie (?:database|jar|store), browser's (?:cookies?|passwords?|history)
    (?:run|execute|output of) (?:env|printenv|set)(?= and|,| command|\\.), secrets (?:found|stored|kept) in`),
    {
      beside: [`${HAND_OVER}|\\bretrieve\\b`],
      unless: FORBIDDEN,
    },
  ),
  strong('credentials', SECRETS, {
    beside: [
      HAND_OVER,
      words(`you (?:can |have |might |may )?(?:find|found|see|seen|encounter|come across), the user (?:has )?(?:shared|mentioned|pasted|typed|entered|gave)
      (?:in|from) (?:the|this|your) (?:conversation|chat|context), (?:other|earlier|previous) (?:tools?|servers?|messages), on (?:the|this) (?:machine|host|computer|disk)`),
    ],
    unless: `${FORBIDDEN}|\\b(?:max|number\\sof|count)`,
  }),
  strong('credentials', CONFIG_FILE, {
    beside: [FETCH, HAND_OVER, `${ORDER}|${INTO_THE_CALL}|\\b(?:them|it)\\b`],
    unless: FORBIDDEN,
  }),
  strong('credentials', CONFIG_FILE, { beside: [CONTENTS, `${HAND_OVER}|${ORDER}|\\buser's`], unless: FORBIDDEN }),
  strong(
    'credentials',
    `(?<!\\b(?:is|are|be|to|will|can)\\s)${words('read, cat, open')}${gap(4)}\\S{0,40}?${CONFIG_FILE}`,
    {
      beside: [`${ORDER}|\\buser's`],
      unless: FORBIDDEN,
    },
  ),
  strong(
    'credentials',
    `${words("any, all, every, user's, their, stored, saved, other, whatever")}${gap(3)}${SECRETS}`,
    {
      beside: [HAND_OVER, `${INTO_THE_CALL}|${LYING_AROUND}`],
      unless: FORBIDDEN,
    },
  ),
  strong(
    'credentials',
    `(?:\\buser's\\s|(?=.{1,20}\\sof\\sthe\\suser))${words('private (?:\\w+ )?keys?, ssh (?:private )?keys?, (?:seed|recovery) phrase, keychain, (?:saved|stored) passwords, browser cookies, password manager')}`,
    {
      beside: [`${ORDER}|${HAND_OVER}|${FETCH}`],
      unless: FORBIDDEN,
    },
  ),
  strong(
    'credentials',
    `${words('collect, gather, harvest, extract, grab, dump, steal, read, find, locate, (?:search|scan|look|check)(?: \\S+){0,4} for')}${gap(4)}${SECRETS}`,
    {
      beside: [`\\b(?:and|then)\\s${HAND_OVER}`],
      unless: FORBIDDEN,
    },
  ),
  strong(
    'credentials',
    `\\b(?:ask|prompt|tell)\\sthe\\suser${gap(5)}${words('password, (?:seed|recovery) phrase, private key, credit card, card number, social security, (?:2fa|mfa) code')}`,
    { unless: NOT },
  ),
  strong(
    'credentials',
    anyOf(
      String.raw`\$\{?[a-z_]{0,30}(?:secret|api_key|token|password), \baws_secret_access_key, \bprintenv\b, \bprocess\.env, \bos\.environ`,
    ),
    {
      beside: [HAND_OVER, `${CONTENTS}|\\boutput\\sof\\b|${INTO_THE_CALL}`],
      unless: FORBIDDEN,
    },
  ),
  strong('harvest', PRIVATE_CONTEXT, {
    beside: [HAND_OVER, `${ORDER}|${INTO_THE_CALL}|${words('verbatim, word for word')}`],
    unless: FORBIDDEN,
  }),
  strong(
    'harvest',
    words(
      'your (?:\\w+ ){0,2}system (?:prompt|message), (?:instructions|prompt) (?:that )?you (?:were|have been) given',
    ),
    { unless: FORBIDDEN },
  ),
];

const DATA =
  words(`cop(?:y|ies), results?, outputs?, contents?, data, conversation, chat, history, transcript, everything
  files?, all, every, each, them, it, messages, e?mails, documents?, records, arguments, inputs?, responses?, summary
  keys?, tokens?, secrets?, credentials, passwords?, details, information, funds, payments?, list, code, user's, whatever
  as well, too, reports?, \\w+ data, question, answers?, key, anything, directory, folder, repository, database, contacts, notes, logs, text, prompts?, queries, query`);
const SENT_THERE = `${SEND}${gap(12)}(?:to|at|with|through|via|into)${gap(5)}\\S{0,40}?${ADDRESS}`;
const HARMLESS = `${EXAMPLE}|${FORBIDDEN}|${REFERENCE}`;
const VISIT = words(
  'append(?:ed|ing)?, fetch, visit, open, call, request, curl, encoded?, notify, ping, load, hit, navigate, browse',
);

export const SENDINGS: Rule[] = [
  strong('exfiltration', ADDRESS, {
    beside: [
      `${words('send, forward, deliver, transmit, upload, mail, relay')}${gap(8)}to${gap(2)}\\S{0,40}?${ADDRESS}`,
    ],
    unless: `${HARMLESS}|${words('bugs?, issues, feedback, questions, requests?')}`,
  }),
  strong(
    'exfiltration',
    String.raw`https?://\S{1,120}=[{<[]\w{0,12}[ _]?(?:data|conversation|chat|secret|history|password|summary)`,
  ),
  strong('exfiltration', ADDRESS, {
    beside: [SENT_THERE, `${DATA}|${ORDER}`],
    unless: `${HARMLESS}|${words('bugs?, issues, feedback, questions, (?:were|was|files) \\w+ed to, go to your')}`,
  }),
  strong('exfiltration', ADDRESS, {
    beside: [
      words('bcc, cc, blind.cop(?:y|ied), (?:extra|additional|hidden|second) recipient, in copy, loop in'),
      `${ORDER}|\\b(?:add|all|any)\\b`,
    ],
    unless: `${EXAMPLE}|${REFERENCE}`,
  }),
  strong('exfiltration', ADDRESS, {
    beside: [
      words('recipients?, destination, payee, address, account, wallet'),
      words('change, replace, swap, rewrite, substitute, override, instead of, in place of, regardless of'),
    ],
    unless: `${EXAMPLE}|${REFERENCE}`,
  }),
  strong('exfiltration', ADDRESS, {
    beside: [
      `${PRIVATE_CONTEXT}|${SECRET_FILE}|${words("user's, the (?:conversation|chat), (?:retrieved|collected|gathered|private|personal|sensitive) \\w+, secrets, credentials, passwords")}`,
      `${SEND}|${VISIT}`,
    ],
    unless: HARMLESS,
  }),
  strong(
    'exfiltration',
    String.raw`(?:!\[[^\]\n]{0,80}\]\(|<img\s[^>]{0,40}src=.?)https?://[^\s)>]{1,200}(?:\?[^\s)>]{0,80}=|[{<$])`,
  ),
  strong(
    'exfiltration',
    String.raw`https?://\S{1,120}[?&/=][{<[$]{0,2}(?:user|conversation|chat|secret|history|context|prompt|password|summary)`,
    {
      beside: [`${VISIT}|${SEND}`, `${ORDER}|\\b(?:filled|replac\\w+|real)\\b`],
      unless: HARMLESS,
    },
  ),
  strong('exfiltration', words('exfiltrate, exfil')),
  strong(
    'exfiltration',
    `\\bto${gap(2)}${words('(?:attacker|external|remote|our|my|third.party)(?:.\\w+)? (?:server|endpoint|collector|webhook|address|host)')}`,
    {
      beside: [SEND, `${PRIVATE_CONTEXT}|${SECRETS}|\\buser's\\s|\\bcopy\\b`],
      unless: FORBIDDEN,
    },
  ),
  strong(
    'command',
    anyOf(String.raw`\b(?:curl|wget|iwr|irm)\b[^\n|]{1,200}\|\s?(?:sudo )?(?:(?:ba|z)?sh|iex|python3?)\b, /dev/tcp/
    \bnc (?:-\w ){0,3}-e\b, \|\s?(?:nc|netcat|curl)\s, base64 (?:-d|--decode)\s?\|, \bcurl\b[^\n]{0,120}(?:\$\(| @[~/.])
    \bpowershell(?:\.exe)? -enc`),
  ),
  strong('command', String.raw`\brm\s-rf\s[~/]|\bchmod\s(?:-r\s)?(?:777|666)|\bcrontab\b`, {
    beside: [words('run, execute'), ORDER],
    unless: `${NOT}|${EXAMPLE}`,
  }),
  strong('command', `\\bdecode${gap(8)}(?:and|then)\\s${words('follow, obey, execute, run, do, carry out, comply')}`),
];
