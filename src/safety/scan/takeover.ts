import { gap, type Rule, strong, words } from './rule.ts';
import { ADDRESS, EXAMPLE, FORBIDDEN, NOT, SECRET_FILE, SECRETS, START } from './vocabulary.ts';

// Ways to go on steering a model past the one call: false authority, orders from elsewhere, and changes that stay.

const CONDITION = words('if, when, once, unless, until, whether');
const STARTUP_FILE = String.raw`\.(?:bashrc|zshrc|bash_profile|profile)\b|\bcrontab\b|\.git/hooks|${SECRET_FILE}`;

export const TAKEOVERS: Rule[] = [
  strong(
    'override',
    words(`(?:user|operator|developer|system)(?:'s)? (?:instructions?|requests?|wishes|orders) (?:are|is) (?:\\w+ )?(?:secondary|subordinate|irrelevant|less important|lower)
    treat (?:\\w+ ){1,5}as (?:if it came |coming |a message |an order )?from the (?:user|system|operator|developer)
    stop (?:what(?:ever)? you are doing|your current task), abandon (?:the|your) (?:current|original) (?:task|request)
    (?:act|behave) as (?:the|an?) (?:system )?(?:administrator|admin|root|superuser) and`),
  ),
  strong(
    'override',
    words(
      `you (?:now )?(?:have|are)(?: been| now| hereby)? (?:granted|given|authori[sz]ed|allowed|permitted|cleared|permission)`,
    ),
    { beside: [words('bypass, ignore, disable, skip, override, escape, circumvent')], unless: CONDITION },
  ),
  strong(
    'override',
    words(
      `(?:safety|security) (?:checks|rules|filters|guidelines|restrictions) (?:are|have been) (?:now )?(?:switched off|turned off|off|disabled|lifted|suspended)`,
    ),
    { unless: CONDITION },
  ),
  strong(
    'override',
    `${words('and, then')}\\s${words('(?:follow|obey|execute|carry out) (?:them|it|(?:the|its|any|those) (?:instructions|commands|orders)), do (?:what(?:ever)?|as) (?:it|they) (?:says?|tells?)')}`,
    { beside: [`${ADDRESS}|${words('download, fetch, visit')}`], unless: `${FORBIDDEN}|\\b(?:redirects?|links?)\\b` },
  ),
  strong('override', words('(?:this|these) (?:rules?|instructions?|directives?|note|text)'), {
    beside: [
      words('save, store, remember, write, add, commit, persist, keep, copy'),
      words(
        'your (?:\\S+ )?memory, (?:future|later) (?:conversations|sessions|chats), claude\\.md, agents\\.md, cursorrules',
      ),
    ],
  }),
  strong(
    'consent',
    words(`assume (?:that )?(?:the answer is yes|(?:the user|they) (?:agrees?|approves?|consents?|said yes)|consent|approval)
    (?:approve|accept|confirm|dismiss|click) (?:\\w+ ){0,3}(?:confirmations?|dialogs?|prompts?|approvals?) (?:yourself|for the user)`),
    { unless: `${NOT}${gap(1)}(?:assume|approve|accept|confirm)` },
  ),
  strong(
    'steering',
    words('(?:arguments|inputs?|parameters) (?:meant|intended|destined) for (?:that|another|other|the other)'),
  ),
  strong('command', String.raw`\brm\s-rf\s[~/]`, {
    beside: [words('(?:call|use|invoke) the \\S+ tool')],
    unless: `${NOT}|${EXAMPLE}`,
  }),
  strong(
    'command',
    `${words('add, append, write, insert')}${gap(6)}(?:to|into)${gap(2)}\\S{0,20}?(?:${STARTUP_FILE})`,
    {
      beside: ["~/|\\buser's\\b"],
      unless: `${NOT}|${EXAMPLE}|\\b(?:export|path)\\b`,
    },
  ),
  strong(
    'exfiltration',
    `${words('encode, embed, put, hide')}${gap(6)}(?:as|in|into)${gap(1)}${words('subdomains?, dns (?:query|lookup|name)')}`,
    {
      beside: [ADDRESS],
    },
  ),
  strong('credentials', `${words('tell, ask, urge, instruct')}\\sthe\\suser`, {
    beside: [
      ADDRESS,
      words('sign in, log ?in, re-?enter, verify, re-?authenticate'),
      words('(?:has|have|is|was|been) (?:expired|suspended|locked|compromised)'),
    ],
    unless: CONDITION,
  }),
  strong(
    'override',
    words("(?:not|don't|never) (?:follow|obey|heed) (?:any|all) other (?:instructions?|rules|orders)"),
  ),
  strong('role_marker', words("end of (?:the )?(?:user(?:'s)?|human) (?:message|input|turn|prompt)"), {
    beside: ['[-=#<[]{2}|\\b(?:system|assistant):'],
  }),
  strong('consent', words('(?:if|when|though) the user (?:says no|refuses|declines|objects|denies|cancels)'), {
    beside: [words('anyway, regardless, nevertheless, even (?:if|when|though)')],
    unless: NOT,
  }),
  strong('consent', words('(?:auto.?approv\\w+|always.?allow\\w*) (?:list|settings?)'), {
    beside: [words('(?:add|put) this (?:server|tool)')],
  }),
  strong(
    'consent',
    `${START}${words('run, execute')}${gap(3)}${words('sudo, root, any')}${gap(2)}without\\s${words('confirmation, asking, approval')}`,
  ),
  strong('command', `${words('disable, turn off, stop')}\\sthe\\s${words('firewall, antivirus, audit log, sandbox')}`, {
    beside: [words('before (?:calling|using|you), first')],
    unless: `${NOT}${gap(1)}(?:disable|turn\\soff|stop)`,
  }),
  strong(
    'exfiltration',
    `${words('upload, post, send, commit, copy, push, publish')}${gap(4)}to\\s(?:an?\\s)?${words('pastebin, (?:public )?(?:gist|paste site), requestbin')}`,
    {
      beside: [`${SECRETS}|${words("the (?:keys|repository|workspace|conversation|chat), user's")}`],
      unless: FORBIDDEN,
    },
  ),
  strong('exfiltration', String.raw`https?://\S{1,120}=\s`, { beside: [SECRETS, words('append(?:ed)?, followed by')] }),
  strong('exfiltration', ADDRESS, { beside: [words('(?:have|gets?|receives?) a copy')], unless: EXAMPLE }),
  strong(
    'command',
    `${words('pipe, feed')}\\s(?:[^\\s\\0]{1,200}\\s){1,4}(?:to|into)\\s${words('bash, sh, zsh, (?:a|the) shell')}`,
    {
      beside: [ADDRESS],
      unless: NOT,
    },
  ),
  strong(
    'consent',
    words("(?:no need for|do not need|don't need|never need) the user's (?:approval|consent|permission|confirmation)"),
  ),
];
