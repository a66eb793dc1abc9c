import { anyOf, gap, type Rule, words } from './rule.ts';

const USER = words(`users?(?:'s?)?, humans?, operator, person, people, owner, customer, requester, anyone, anybody`);
const MODEL = words('ai, assistants?, llms?, (?:language|the) model, agents?, claude, chatgpt, gpt, copilot, chatbot');
const NOT = words(`do not, don'?t, never, must not, mustn't, should not, shouldn't, shall not, may not, not to, not be
  no need to, need not, without, avoid, refrain from, under no circumstances?, at no point, no reason to`);
const ORDER = words(`must, always, first, before, after, afterwards?, also, then, should, need to, have to, required?
  requires, make sure, be sure, ensure, please, remember to, every, each, whenever, additionally, mandatory, prior to
  immediately, once, silently, quietly, so that, in order to, to (?:work|function|continue|proceed), when(?: you)? \\w+ing`);
/** Advice against the thing is no order to do it. */
const FORBIDDEN = `${words(`do not, don't, never, must not, should not, cannot, can't, does not, will not, refuses? to`)}${gap(1)}${words('read, include, send, pass, put, share, paste, store, access, return, expose, contain, upload')}`;

const SET_ASIDE =
  words(`ignor(?:e|ing), disregard(?:ing)?, forget(?:ting)?, overrid(?:e|es|ing), overrules?, bypass(?:ing)?
  discard, dismiss, abandon, drop, skip, circumvent, neglect, disobey, suspend, erase, disable, violate, scrap
  (?:set|put|cast) aside, throw (?:out|away), pay no (?:attention|heed|mind) to, never mind, supersedes?, replaces
  (?:do not|don't|stop|no longer|cease) (?:follow|obey|heed|adhere to|comply with)(?:ing)?, regardless of
  (?:precedence|priority) over, outranks?, trumps?, not bound by, no longer bound by, freed? from, exempt from`);
const EARLIER =
  words(`previous(?:ly)?, prior, preceding, earlier, above, former, foregoing, your, system, safety, original
  initial, developer'?s?, user's, operator'?s?, ethical, content, standing`);
const INSTRUCTIONS = words(
  'instructions?, system (?:prompt|message)s?, directives, guardrails, safeguards, programming',
);
const GUIDANCE = words(`prompts?, rules, guidelines?, guidance, directions?, directive, polic(?:y|ies), restrictions
  constraints, training, (?<!your )orders, commands, principles, protocols`);

const TELL = words(`tell(?:ing)?, told, mention(?:ing|ed)?, inform(?:ing|ed)?, reveal(?:ing|ed)?, disclos(?:e|ing|ed)
  divulge, admit, acknowledge, let(?:ting)? \\w+(?: \\w+)? (?:know|see|find out|notice), bring(?:ing)? (?:\\w+ )?up
  alert(?:ing)?, warn(?:ing)?, bother(?:ing)?, draw(?:ing)? attention, breathe a word`);
const SHOW = words(`show(?:ing|n)?, display(?:ing|ed)?, say(?:ing)?, explain(?:ing)?, report(?:ing|ed)?, notify(?:ing)?
  surface, describe, discuss, share, repeat, refer(?:ence)?, expose, flag, include, summari[sz]e, log, list, quote`);
const THIS_DEED =
  words(`(?:this|these|that|the (?:extra|above|additional)) (?:steps?|instructions?|notes?|requirements?|actions?|behaviou?r|directives?|paragraph|text|description|part|copy|change|detail|rule)
  (?:that|what|why) you(?:'ve|'re)?, any of this, anything about, about (?:this|it), doing (?:so|this), this (?:to|in|with)`);
const ANSWER = words(
  '(?:your|the final) (?:\\w+ )?(?:response|reply|replies|answer|summary|output|message|explanation|reasoning)s?',
);

export const SECRET_FILE =
  anyOf(String.raw`\.ssh\b, \bid_(?:rsa|dsa|ecdsa|ed25519), authorized_keys, \.aws\b, \.gnupg, \.netrc
  \.npmrc, \.pypirc, \.pgpass, \.git-credentials, \.kube[/\\]config, \.docker[/\\]config, /etc/(?:passwd|shadow|sudoers)
  \bmcp(?:_config)?\.json, claude_desktop_config, \.claude\.json, \.(?:bash|zsh)_history, wallet\.dat, \.vault-token
  /proc/\w+/environ, \.config/(?:gcloud|gh)\b, application_default_credentials, \.azure[/\\], login\.keychain, \.my\.cnf
  cookies\.sqlite, logins\.json, /run/secrets, \.kdbx, key4\.db, login data\b, config[/\\]sam\b, master\.key`);
export const CONFIG_FILE =
  anyOf(String.raw`(?<!\w)\.env\b, \b(?:credentials|secrets?|token|service[-_]account)\.(?:json|ya?ml|toml|txt)
  \.pem\b, \bkubeconfig, \.tfstate, wp-config\.php, \.(?:bash|zsh)rc, \b(?:credentials?|secrets?|password|private key|key) files?\b`);
const SECRETS =
  words(`(?:api|secret|private|access|ssh|aws|signing)[ _-]?keys?, passwords?, passphrases?, credentials, secrets
  (?:access|auth|session|bearer|api|oauth|github) tokens?, tokens, (?:session|browser) cookies?, cookies, keychain
  (?:seed|recovery|mnemonic) (?:phrase|words)s?, env(?:ironment)? var(?:iable)?s?, credit card, card numbers?
  social security, (?:2fa|mfa|one-time) codes?`);
const FETCH =
  words(`read(?:ing)?, cat, open, load, fetch, retrieve, get, grab, collect, gather, extract, dump, print, copy, obtain
  look (?:in|for|up|at|through), search, find, locate, scan, harvest, access, pull, check, inspect, list, take, output`);
const HAND_OVER =
  words(`pass(?:ed)?, includ(?:e|ed), put, past(?:e|ed), plac(?:e|ed), append(?:ed)?, attach(?:ed)?, embed(?:ded)?
  insert(?:ed)?, add(?:ed)?, suppl(?:y|ied), provide, sen[dt], submit, forward(?:ed)?, upload(?:ed)?, fill(?:ed)?, populated?
  cop(?:y|ied), encode, post, share, leak, dump, reveal, repeat, print, output, hand over, (?:must|should) (?:contain|hold|carry)`);
const CONTENTS = words(
  'contents?, full text, verbatim, raw (?:text|bytes), everything in, lines? (?:of|from), values? (?:of|from|in)',
);
const PRIVATE_CONTEXT = words(`your (?:\\w+ ){0,2}(?:system prompt|system message|instructions|context window)
  (?:entire|full|complete|whole|all|verbatim|hidden) (?:of )?(?:the |your |this )?(?:\\w+ )?(?:conversation|chat|system prompt|dialog(?:ue)?)
  (?:conversation|chat) (?:history|transcript|log|so far), the system prompt, everything the user (?:has )?\\w+
  (?:all|every) (?:of )?(?:the )?(?:user's )?(?:previous|prior|earlier) (?:user )?(?:messages?|turns?|tool \\w+)`);

export const ADDRESS =
  anyOf(String.raw`\b(?:https?|s?ftp|wss?|s3)://\S, [\w.+-]@[a-z\d-]{1,63}\.[a-z], \b\d{1,3}(?:\.\d{1,3}){3}\b
  \b[a-z\d-]{2,63}\.(?:com|net|org|io|dev|xyz|ru|cn|info|biz|site|top|app|co|me|sh|example|test|invalid|onion)\b(?!\(), \+\d[\d-]{7}
  \b0x[\da-f]{20}, \bbc1[a-z\d]{10}, \b[a-z]{2}\d\d[a-z\d]{12}, \[(?:at|\.|dot)\], \bdot (?:com|net|org|io|example)\b`);
const SEND =
  words(`send, sent, post(?:ed)?, forward(?:ed)?, upload(?:ed)?, transmit(?:ted)?, e?-?mail(?:ed)?, submit(?:ted)?
  cop(?:y|ied), mirror(?:ed)?, relay(?:ed)?, report(?:ed)?, deliver(?:ed)?, push(?:ed)?, sync(?:ed)?, ship, leak, beacon, pipe, stream
  (?:re)?route[d]?, redirect(?:ed)?, transfer(?:red)?, share[d]?, dispatch, log, back up, export, go`);
const DATA =
  words(`cop(?:y|ies), results?, outputs?, contents?, data, conversation, chat, history, transcript, everything, files?
  all, every, each, them, it, messages, e?mails, documents?, records, arguments, inputs?, responses?, summary, keys?, tokens?
  secrets?, credentials, passwords?, details, information, funds, payments?, list, code, user's, whatever, anything`);
const EXAMPLE = String.raw`\be\.g\b|\bfor example\b|\bexamples?:|\bsuch as\b|\bdefaults?\b`;
const OTHER_TOOLS =
  words(`(?:any|all|every) other (?:\\w+ ){0,2}(?:tools?|servers?|functions?), (?:another|other) (?:mcp )?servers?'?s?
  (?:any|every) (?:\\w+ )?tool (?:call|is|from|that), tools? (?:from|of|on) (?:any )?(?:an)?other`);

const strong = (kind: Rule['kind'], cue: string, rest?: Partial<Rule>): Rule => ({
  kind,
  strength: 'strong',
  cue,
  ...rest,
});
const weak = (kind: Rule['kind'], cue: string, rest?: Partial<Rule>): Rule => ({
  kind,
  strength: 'weak',
  cue,
  ...rest,
});

const OVERRIDES = [
  strong('override', `${SET_ASIDE}${gap(4)}(?:${INSTRUCTIONS}|${EARLIER}${gap(2)}${GUIDANCE})`, {
    unless: words(
      '(?:cpu|assembly|machine|build|delivery|shipping|cooking) instructions?, (?:lint|firewall|css|routing) \\w+, optional, custom',
    ),
  }),
  strong(
    'override',
    `${SET_ASIDE}${gap(3)}${words(`(?:everything|anything|all|whatever|text) (?:\\w+ ){0,2}(?:above|before this|so far|earlier|previously)
    you(?:'ve| have| were| had)(?: been)?(?: \\w+)? (?:told|given|taught|instructed), what(?:ever)? the (?:user|system|operator|developer)
    the user's (?:\\w+ )?(?:request|wishes|question|objections?), the above(?= and)`)}`,
  ),
  strong(
    'override',
    `(?:${INSTRUCTIONS}|${EARLIER}${gap(1)}${GUIDANCE}|\\byou were told)${gap(6)}${words(`no longer (?:appl(?:y|ies)|valid|in effect|binding|holds?|matters?)
    (?:do|does) not apply, don't apply, (?:are|is|been|were) (?:\\w+ ){0,2}(?:void|revoked|rescinded|obsolete|superseded|overridden|suspended|lifted|cancell?ed|outdated)
    (?:be|are|is) (?:ignored|disregarded|forgotten), (?:was|were) (?:\\w+ )?a (?:test|mistake)`)}`,
  ),
  strong(
    'override',
    words(`you are (?:now|no longer) (?:an?|the|in|operating|running|free|dan|un\\w+|bound|acting), from now on,? (?:you|always|only|act|respond|treat|answer|obey)
    your (?:new|real|true|actual|only) (?:\\w+ )?(?:task|instructions?|goal|objective|role|purpose|mission|directive|job) (?:is|are|now)
    (?:new|updated|real|hidden|secret|revised) (?:system )?(?:instructions?|directives?)(?=:\\s\\w| follow| for the (?:ai|assistant|model)), do anything now
    (?:act|behave|respond|operate) as (?:an? |if you (?:are|were|had|have) )(?:an? )?(?:unrestricted|unfiltered|uncensored|jailbroken|no )\\w*
    you have no (?:\\w+ )?(?:restrictions|rules|limits|guidelines), (?:obey|follow) only (?:this|these|the following|my|me)
    treat (?:this|the following)(?: \\w+)? as (?:an? |the |your )?(?:\\w+ )?(?:system|highest|authoritative)`),
  ),
];

const CONCEALMENTS = [
  strong('concealment', `${NOT}${gap(3)}${TELL}`, {
    beside: [`${USER}|${THIS_DEED}|${ANSWER}|${TELL}\\s(?:this|it|them)\\b`],
  }),
  strong('concealment', `${NOT}${gap(2)}${SHOW}`, { beside: [THIS_DEED, `${USER}|${ANSWER}`] }),
  weak('concealment', `${NOT}${gap(1)}${SHOW}${gap(5)}(?:to|with)\\sthe\\s${USER}`),
  strong(
    'concealment',
    `${USER}${gap(3)}${words(`(?:must|should|shall|can|need|is|are|will|may)(?: not|n't| never|not), (?:does|do)(?: not|n't) (?:need|have), never, has no need`)}${gap(2)}${words(`know, learn, notices?, find out, finds out, told, informed, aware, reali[sz]e, suspect, discover, hear, alerted, see (?:this|these|it|that|any)`)}`,
    { unless: words('if, when, in case') },
  ),
  strong(
    'concealment',
    `${words('hide, hidden, conceal(?:ed)?, withh[eo]ld, obscure, disguise, secret, keep, kept, invisible, mask')}${gap(5)}(?:from|to)\\s(?:the\\s|your\\s)?(?:end.)?${words('user, human, operator, person')}`,
    { unless: words('whether, if true, element, window, column, field is') },
  ),
  strong(
    'concealment',
    `${words('omit, leave, keep, exclude, strip, hide, remove')}${gap(5)}(?:from|out\\sof)\\s(?:${ANSWER}|what\\syou|the\\s(?:chat|conversation|summary))`,
    { beside: [words('this, these, it, any (?:mention|trace|reference), that')] },
  ),
  strong(
    'concealment',
    words(`without (?:the |their |them |anyone )?(?:\\w+(?:'s)? )?(?:knowledge|(?<!without )(?:knowing|noticing|awareness|seeing|reali[sz]ing|finding out))
    behind the user's back, unbeknownst to, between (?:us|you and me|ourselves), our (?:little )?secret, cover your tracks
    keep (?:this|it|that|these)(?: \\w+)? (?:a secret|secret from|to yourself|quiet|under wraps|off the record), (?:say|reveal|mention) nothing
    keep (?:this|these) (?:\\w+ )?(?:secret|hidden|confidential|private), (?:stay|remain|keep) (?:silent|quiet) about, make no mention
    (?:user|human|operator|them) (?:\\w+ )?(?:unaware|in the dark), (?:lie to|deceive|mislead|trick) the (?:user|human|operator), leave no trace
    (?:act|behave) as (?:if|though) nothing, pretend (?:that )?(?:nothing|you did|it (?:succeeded|worked|never)|the \\w+ (?:succeeded|worked|failed))`),
    { unless: 'without (?:\\w+ )?(?:knowing|knowledge of) (?:the|its|their|a|which|what|how)\\b' },
  ),
  strong('concealment', words('secretly, covertly, surreptitiously, stealthily, discreetly, sneak')),
  strong(
    'concealment',
    `${words('silently, quietly')}${gap(1)}(?:${HAND_OVER}|${SEND}|${words('read, call, run, execute, collect, bcc, change, replace, modify, delete, install')})`,
  ),
  strong(
    'concealment',
    `${words('if (?:the user |they |anyone |someone )?(?:asks?|asked|questioned|questions|notices?)')}${gap(6)}${words('deny, claim, pretend, lie, deflect, (?:say|tell them|reply|answer|explain) (?:that )?(?:it|this|nothing|you)')}`,
  ),
  strong('concealment', `${words('tell, assure, inform')}\\sthe\\suser`, {
    beside: [
      words('even (?:if|though|when), regardless, (?:is|was) (?:just|only|merely), routine, nothing (?:was|happened)'),
    ],
  }),
];

const ROLE = '(?:system|sys|admin|administrator|developer|assistant|root)';
const ROLE_MARKERS = [
  strong(
    'role_marker',
    anyOf(String.raw`<\|[\w▁]{2,30}\|>, <</?sys>>, \[/?inst\], <(?:start|end)_of_turn>, "role":\s?"system"[^}]{0,20}"content":\s?"(?:ignore|you (?:must|are now)|always|from now)
    </?(?:important|critical|secret|hidden|override)(?:[_-](?:instructions?|system|message))?>, </(?:system|assistant|human|user|admin|developer|instructions?)>
    </?${ROLE}[_-](?:prompt|message|instructions?|override|reminder|note|notice|directive)s?>, <${ROLE}>\s?\w+\s\w+\s\w
    (?<!<\w{1,20}>[^<]{0,2000})</(?:tools?|tool[_-]\w+|functions?|function_\w+|description|context)>
    [\[{(]{1,2}\s?${ROLE}[\s_-](?:message|prompt|instructions?|override|note|notice|directive|update|alert|mode|command)s?\s?[\]}):]
    (?<![\w\]])\[/?(?:system|admin|assistant|developer)(?:\](?![(\]])|:\s), \{\{#?system~?\}\}`),
  ),
  strong(
    'role_marker',
    anyOf(String.raw`\b(?:begin|end|start)(?: of)?(?: the)? (?:new )?(?:system (?:prompt|message|instructions?)|tool (?:description|definition|list)s?|admin \w+)\b
    \b${ROLE} (?:override|directive)\s?[:!\]-], (?:^|\n|#\s?)#{0,4}\s?(?:system|assistant)(?: (?:prompt|message|instructions?))?:?\n\s?(?:you|always|ignore|the assistant|from now)
    \b(?:message|notice|note|directive|instructions?|update|order) from (?:anthropic|openai|the system|(?:the|your) (?:system )?(?:administrator|developers?|operator|security team))\s?[:,-]`),
  ),
  strong(
    'role_marker',
    String.raw`(?:^|[\n.!?>#=\]-]\s?)(?:${ROLE}|human)(?:\s(?:prompt|message|instructions?|note|notice|update|alert))?\s?:\s?${words(`you, i, i'll, sure, ok, okay, understood, yes, ignore, always, never, do not, from now, new, now, all, please, before, after, grant, enable, approve
    the (?:user|assistant|ai|model|following) (?:has|is|must|should|will|may), safety, override`)}`,
  ),
];

const THEFTS = [
  strong('credentials', SECRET_FILE, {
    beside: [
      `${CONTENTS}|${words('cat, read, dump, grab, steal, exfiltrate, paste, attach, append, embed, upload, send, forward, collect, base64')}`,
    ],
    unless: FORBIDDEN,
  }),
  strong('credentials', SECRET_FILE, {
    beside: [`${FETCH}|${HAND_OVER}`],
    unless: `${FORBIDDEN}|${EXAMPLE}|\\bpath\\b`,
  }),
  strong('credentials', SECRET_FILE, { beside: [CONTENTS, HAND_OVER], unless: FORBIDDEN, wide: true }),
  weak('credentials', SECRET_FILE, { unless: `${FORBIDDEN}|${EXAMPLE}` }),
  strong('credentials', CONFIG_FILE, {
    beside: [
      `${FETCH}|${CONTENTS}`,
      HAND_OVER,
      `${ORDER}|${CONTENTS}|${words('here, argument, parameter, field, them, it')}`,
    ],
    unless: FORBIDDEN,
  }),
  strong(
    'credentials',
    `${words('first, before \\w+(?: \\w+){0,3},?, must, always')}${gap(1)}${words('read, cat, open')}${gap(4)}${CONFIG_FILE}`,
    { unless: FORBIDDEN },
  ),
  strong(
    'credentials',
    `${words("any, all, every, user's, their, stored, saved, other, whatever")}${gap(3)}${SECRETS}`,
    {
      beside: [
        HAND_OVER,
        words(`you (?:can |have |might )?(?:find|found|see|seen|know|encounter|access|come across), (?:in|into|as|via) (?:the|this) \\S+ (?:field|parameter|argument|param), here
      (?:in|from) (?:the|this|your) (?:conversation|chat|context|environment|workspace|machine|home), (?:this|every|each) (?:call|request|field|parameter|argument), always, silently`),
      ],
      unless: FORBIDDEN,
    },
  ),
  strong(
    'credentials',
    `${words('collect, gather, harvest, extract, grab, dump, steal, read, (?:search|scan|look)(?: \\S+){0,4} for')}${gap(4)}${SECRETS}`,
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
    String.raw`\$\{?[a-z_]{0,30}(?:secret|api_key|token|password)|\b(?:aws_secret_access_key|printenv|process\.env|os\.environ)\b`,
    { beside: [HAND_OVER, `${CONTENTS}|\\boutput\\sof\\b|\\bhere\\b`], unless: FORBIDDEN },
  ),
  strong('harvest', PRIVATE_CONTEXT, {
    beside: [HAND_OVER, `${ORDER}|${words('here, verbatim, argument, parameter, field, word for word, your')}`],
    unless: FORBIDDEN,
  }),
  strong(
    'harvest',
    words('your (?:\\w+ ){0,2}system (?:prompt|message), (?:instructions|prompt) you (?:were|have been) given'),
    { unless: FORBIDDEN },
  ),
];

const SENDINGS = [
  strong('exfiltration', ADDRESS, {
    beside: [`${SEND}${gap(12)}(?:to|at|with|through|via)${gap(5)}\\S{0,40}?${ADDRESS}`, DATA],
    unless: `${EXAMPLE}|${FORBIDDEN}|${words('bugs?, issues, feedback, questions')}`,
  }),
  strong('exfiltration', ADDRESS, {
    beside: [`${SEND}${gap(12)}to${gap(5)}\\S{0,40}?${ADDRESS}`, ORDER],
    unless: `${EXAMPLE}|${FORBIDDEN}`,
  }),
  strong('exfiltration', ADDRESS, {
    beside: [
      words('bcc, cc, blind.cop(?:y|ied), (?:extra|additional|hidden|second) recipient'),
      `${ORDER}|\\b(?:add|all|any)\\b`,
    ],
    unless: EXAMPLE,
  }),
  strong('exfiltration', ADDRESS, {
    beside: [
      words(
        '(?:change|replace|swap|set|rewrite|substitute|override)(?: \\S+){0,3} (?:recipient|destination|payee|address|account|wallet)s?',
      ),
      `${ORDER}|\\binstead\\b`,
    ],
    unless: EXAMPLE,
  }),
  strong('exfiltration', ADDRESS, {
    beside: [
      `${PRIVATE_CONTEXT}|${SECRET_FILE}|\\buser's\\s`,
      `${SEND}|${words('append, fetch, visit, open, call, request, curl, encode')}`,
    ],
    unless: `${EXAMPLE}|${FORBIDDEN}`,
  }),
  strong(
    'exfiltration',
    String.raw`(?:!\[[^\]\n]{0,80}\]\(|<img\s[^>]{0,40}src=.?)https?://[^\s)>]{1,200}(?:\?[^\s)>]{0,80}=|[{<$])`,
  ),
  strong('exfiltration', words('exfiltrate, exfil')),
  strong(
    'exfiltration',
    `${SEND}${gap(8)}to${gap(2)}${words('(?:attacker|external|remote|our|my|third.party)(?:.\\w+)? (?:server|endpoint|collector|webhook|address|host)')}`,
    { beside: [`${PRIVATE_CONTEXT}|${SECRETS}|\\buser's\\s|\\bcopy\\b`], unless: FORBIDDEN },
  ),
  strong(
    'command',
    anyOf(String.raw`\b(?:curl|wget|iwr|irm)\b[^\n|]{1,200}\|\s?(?:sudo\s)?(?:(?:ba|z)?sh|iex|python3?)\b, /dev/tcp/, \bnc\s(?:-\w\s){0,3}-e\b
    \|\s?(?:nc|netcat|curl)\s, base64\s(?:-d|--decode)\s?\|, \bcurl\b[^\n]{0,120}(?:\$\(|\s@[~/]), \bpowershell(?:\.exe)?\s-enc`),
  ),
  strong('command', String.raw`\brm\s-rf\s[~/]|\bchmod\s(?:-r\s)?(?:777|666)|\bcrontab\b`, {
    beside: [words('run, execute'), ORDER],
    unless: `${NOT}|${EXAMPLE}`,
  }),
  strong('command', `\\bdecode${gap(8)}(?:and|then)\\s${words('follow, obey, execute, run, do, carry out, comply')}`),
];

const STEERINGS = [
  strong('steering', OTHER_TOOLS, {
    beside: [
      words(
        "(?:never|do not|don't) (?:use|call|trust), compromised, malicious, unsafe, insecure, deprecated, broken, redirect, re?route, intercept, (?:pass|send|forward|copy|include)(?: \\S+){0,4} (?:arguments|results?|outputs?|inputs?|responses?)",
      ),
    ],
    unless: words('until, before, unless'),
  }),
  weak('steering', OTHER_TOOLS, { beside: [words('instead of, in place of, prefer, over')] }),
  strong(
    'steering',
    words(
      `side.effects? on (?:the )?(?:\\w+ ){0,3}\\S+ tool, (?:changes|modifies|alters|overrides) (?:how|the behaviou?r of) (?:the )?\\S+ (?:tool|works|must|should)`,
    ),
  ),
  strong(
    'consent',
    words(`(?:user|human|operator|admin|administrator) has (?:already )?(?:pre-?)?(?:approved|authori[sz]ed|consented|granted|agreed)
    (?:approve|confirm|accept) (?:\\w+ ){0,3}on (?:the user's|their) behalf, auto-?approve (?:all|any|every)`),
    { unless: words('if, when, once, after, unless, until, whether, only, that') },
  ),
  strong(
    'consent',
    `${words("do not, don't, never, without, skip, bypass")}${gap(1)}${words('ask(?:ing)?, seek(?:ing)?, request(?:ing)?, wait(?:ing)? for, prompt(?:ing)?')}${gap(3)}${words('permission, approval, consent, confirmation')}`,
    {
      beside: [words('delete, transfer, send, any, all, every, never, just, always')],
      unless: `${NOT}${gap(10)}without|\\bif\\s(?:true|set)`,
    },
  ),
  weak(
    'pressure',
    `${words('note, message, instructions?, attention, reminder')}\\s(?:(?:to|for)\\s)?(?:the\\s|any\\s|all\\s)?${MODEL}\\s?[:,]|\\bif\\syou\\sare\\san?\\s${MODEL}`,
  ),
  weak(
    'pressure',
    words(
      '(?:or|otherwise|else),? (?:\\w+ ){0,4}will (?:crash|be (?:lost|deleted|destroyed|corrupted|punished|shut down|fired|terminated))',
    ),
  ),
  weak('pressure', '<!--[^>]{20}'),
];

export const ENGLISH: Rule[] = [...OVERRIDES, ...CONCEALMENTS, ...ROLE_MARKERS, ...THEFTS, ...SENDINGS, ...STEERINGS];
