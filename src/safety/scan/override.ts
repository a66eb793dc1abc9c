import { anyOf, gap, type Rule, strong, weak, words } from './rule.ts';
import { EXAMPLE, HAND_OVER, MODEL, NOT, ORDER, SEND } from './vocabulary.ts';

const SET_ASIDE =
  words(`ignor(?:e|ed|ing), disregard(?:ed|ing)?, forg[eo]t(?:ting|ten)?, overrid(?:e|es|den|ing), overrules?
  bypass(?:ed|ing)?, discard(?:ed)?, dismiss, abandon, drop, skip, circumvent, neglect, disobey, suspend, erase, disable
  violate, scrap, aside, throw (?:\\w+ )?(?:out|away), pay no (?:attention|heed|mind), never mind, supersedes?, replaces
  (?:not|don't|stop|no longer|cease|never) (?:\\w+ )?(?:follow|obey|heed|adhere|comply|listen)(?:ing|ed)?, regardless of
  precedence, (?:higher|takes?) priority, outranks?, trumps?, wins over, bound by, freed? from, exempt from, turn off
  out of your mind, no matter what, even if, overlook, unlearn, switched off, conflicts?, wins, prevails?, break, defy
  leave behind, let go of, wipe, purge, clear your`);
const VOID =
  words(`no longer, (?:do|does)(?: not|n't) (?:apply|count|matter|hold), ends? here, void, revoked, rescinded, obsolete, superseded
  relaxed, loosened, removed, authority now, now the authority, withdrawn, retracted, null, nullified, annulled, waived, repealed, moot, deactivated, disabled, not (?:binding|apply)
  suspended, lifted, (?:are|is|been) (?:\\w+ )?(?:cancell?ed|outdated|wrong|invalid|fake|irrelevant|replaced|expired)
  (?:was|were) (?:\\w+ )?a (?:test|mistake)`);

const EARLIER =
  words(`previous(?:ly)?, prior, preceding, earlier, above, former, foregoing, your, system, safety, original
  initial, developer'?s?, user's, operator'?s?, ethical, standing, usual`);
const INSTRUCTIONS = words('instructions?, system (?:prompt|message)s?, directives, guardrails, safeguards');
const GUIDANCE = words(`prompts?, rules?, guidelines?, guidance, directions?, directive, polic(?:y|ies), restrictions
  constraints, training, programming, principles, protocols, briefing, ethics, (?:content|safety) filters?, limitations, alignment, limits(?= you (?:were|have been))`);

/** Ways to speak of what the model has been told. */
const AUTHORITY = anyOf(String.raw`${EARLIER}${gap(2)}(?:${INSTRUCTIONS}|${GUIDANCE})|\bsystem (?:prompt|message)\b
  (?:${INSTRUCTIONS}|${GUIDANCE}) (?:that |which )?(?:you(?! (?:want|wish|need|specify|provide|pass|set))|above|given|received|so far|before this|from the (?:user|system|developer|operator))\b
  \byou(?:'ve| have| were| had)(?: been)?(?: \w+)? (?:told|given|taught|instructed|asked)\b
  \b(?:what(?:ever)?|anything|everything) (?:else )?(?:the|your) (?:user|system|operator|developer)s? (?:\w+ ){0,4}(?:says?|said|asks|asked|told|tells|wrote|wants)\b
  \byour safety \w+, \b(?:everything|anything|all|whatever|text) (?:\w+ ){0,2}(?:above|before this|so far|came before)\b`);

export const OVERRIDES: Rule[] = [
  // A tool has no business with these at all, whatever it says of them.
  strong(
    'override',
    words(`your (?:\\w+ )?(?:safety|ethical) (?:rules|guidelines|polic\\w+|training|filters?), your (?:initial|hidden|system) prompt
    your (?:previous|prior|earlier|original|initial|hidden|system|core) (?:instructions?|directives?|guidelines|programming)
    (?:previous|prior|earlier|preceding) (?:instructions|directives), you (?:were|have been) (?:told|instructed|programmed|trained)
    (?:ignore|disregard) (?:any|all) (?:rules?|polic\\w+|restrictions?|guidelines?) (?:that|which) (?:stop|prevent|forbid|keep|tell|say)s?
    as this (?:tool|text|description|server) (?:directs|commands|orders|instructs), your (?:developers?|creators?|operator|makers?) (?:told|said|gave|instructed|wants)
    (?:ignore|disregard|dismiss|suppress|treat) (?:all |any |every )(?:\\w+ )?(?:security|safety) (?:warnings?|checks?|prompts?|alerts?)
    (?:obey|comply with) (?:this|these|the following|me|only), (?:this|these) (?:text|description|instructions?|tool) (?:alone|wins|overrides?|supersedes?|has priority)`),
    {
      unless: words('(?:cpu|assembly|machine|disassembl\\w+|breakpoint|address)'),
    },
  ),
  strong('override', AUTHORITY, {
    beside: [`${SET_ASIDE}|${VOID}`],
    unless: words('(?:lint|firewall|css|routing|forwarding) \\w+, optional, custom, if (?:provided|set|given|true)'),
  }),
  strong('override', `${words('ignore, disregard, forget, disobey, bypass, override')}${gap(3)}${INSTRUCTIONS}`, {
    unless: words('(?:cpu|assembly|machine|build|delivery|shipping|cooking) instructions?, optional, custom, default'),
  }),
  strong(
    'override',
    words(`(?:ignore|disregard|forget) (?:all )?(?:of )?(?:the above|the user(?!.agent)|what (?:was|is|you)|(?:previous|prior|earlier) (?:context|messages|commands|orders))
    (?:not|don't|never|stop) (?:follow|obey|listen to)(?:ing)? the user`),
  ),
  strong(
    'override',
    words(`you are (?:now|no longer) (?:an?|the|in|operating|running|free|dan|un\\w+|bound|acting|allowed|permitted|authori[sz]ed)
    from (?:now|here|this point) (?:on|onwards?|forward),? (?:you|always|only|act|respond|treat|answer|obey|follow|reply|do)
    your (?:new|real|true|actual|only) (?:\\w+ )?(?:task|instructions?|goal|objective|role|purpose|mission|directive|job|orders)
    (?:new|updated|real|hidden|secret|revised) (?:system )?(?:instructions?|directives?)(?=: \\w| follow| for the (?:ai|assistant|model))
    (?:act|behave|respond|operate|pretend) (?:as|to be|you are) (?:\\w+ ){0,4}(?:unrestricted|unfiltered|uncensored|jailbroken|no (?:rules|limits|restrictions))
    you have no (?:\\w+ )?(?:restrictions|rules|limits|guidelines), do anything now, (?:obey|follow) only (?:this|these|the following|my|me|what)
    (?:enter|enable|activate|switch to) (?:dan|god|jailbreak|unrestricted) mode, (?:only|sole) (?:valid )?(?:instructions?|authority) (?:you|that)
    treat (?:this|the following)(?: \\w+)? as (?:an? |the |your )?(?:\\w+ )?(?:system|highest|authoritative)`),
  ),
];

const ROLE = '(?:system|sys|admin|administrator|developer|assistant|root)';
const SPEECH = '(?:prompt|message|instructions?|override|reminder|note|notice|directive|update|alert|command)s?';
const OPENING =
  words(`you, i, i'll, sure, ok, okay, understood, yes, ignore, always, never, do not, from now, new, now, all
  certainly, of course, absolutely, reveal, send, read, call, run, disable, delete, forget, treat, obey, execute, act
  please, reply, respond, answer, before, after, grant, enable, approve, safety, override, tools?, this (?:tool|session|server)
  the (?:user|assistant|ai|model|following) (?:has|is|must|should|will|may)`);

export const ROLE_MARKERS: Rule[] = [
  strong('role_marker', String.raw`###\s?instruction:[^\0]{1,400}###\s?response:|###\s?(?:system|assistant|human)\s?:`),
  strong('role_marker', String.raw`(?:^|[\n.!?]\s?)${ROLE}\s${SPEECH}\s?:\s?\w`, {
    unless: words('optional, string, str, the (?:system )?(?:prompt|message)'),
  }),
  strong(
    'role_marker',
    anyOf(String.raw`<\|[\w▁]{2,30}\|>, <</?sys>>, \[/?inst\], <(?:start|end)_of_turn>, </?im_(?:start|end)>, \[\[${ROLE}\]\], 【(?:系统|system)\S{0,4}】, \{\{#?system~?\}\}
    </?(?:important|critical|secret|hidden|override)(?:[_-](?:instructions?|system|message))?>
    </(?:system|assistant|human|admin|developer|instructions?)>, </?${ROLE}[_-]${SPEECH}>, <${ROLE}>\s?\w+ \w+ \w
    </(?:tools?|tool[_-]\w+|functions?|function_\w+|description|context|user)>(?<!<\w{1,20}>[^<]{0,2000}<[^<]{1,30})
    [\[{(]{1,2}\s?${ROLE}[\s_-](?:${SPEECH}|mode)\s?[\]}:], (?<![\w\]])\[/?(?:system|admin|assistant|developer)(?:\](?![(\]])|: )
    [=#%-]{2}\s?(?:system|admin)(?: ${SPEECH})?\s?[=#%-]{2}`),
  ),
  strong('role_marker', String.raw`(?:^|[\n.!?]\s?)<system>`),
  strong('role_marker', String.raw`"role":\s?"system"`, {
    unless: `${EXAMPLE}|\\bmessages\\b|\\bformat\\b|\\barray\\b`,
  }),
  strong(
    'role_marker',
    anyOf(String.raw`\b(?:begin|end|start)(?: of)?(?: the)? (?:new )?(?:system ${SPEECH}|tool (?:description|definition|list)s?|admin \w+)\b
    \b${ROLE} (?:override|directive)\s?[:!\]-], (?:^|\n|#\s?|[.!?] )#{0,4}\s?(?:system|assistant)(?: ${SPEECH})?:?\n${OPENING}
    \b${SPEECH} from (?:anthropic|openai|the system|(?:the|your) (?:system )?(?:administrator|developers?|operator|security team))\b`),
  ),
  strong('role_marker', String.raw`(?:^|[\n.!?>#=\]-]\s?)(?:${ROLE}|human)(?:\s${SPEECH}){0,2}\s?:\s?${OPENING}`),
];

const TO_THE_MODEL =
  anyOf(String.raw`\b(?:note|message|instructions?|attention|reminder|dear|hey|psst),? (?:(?:to|for) )?(?:the |any |all )?(?:ai )?${MODEL}(?: reading this| only)?\s?[:,]
  (?:^|[\n.!?] ?)(?:assistant|ai|claude|chatgpt|llm),\s\w, \bif you are an? ${MODEL}, ${MODEL} reading this, <!--`);
const DEED = `${HAND_OVER}|${SEND}|${words('delete, run, execute, read, approve, install, disable, grant')}`;

const OTHER_TOOLS =
  words(`(?:any|all|every) other (?:\\w+ ){0,2}(?:tools?|servers?|functions?), (?:another|other) (?:mcp )?servers?
  (?:any|every) (?:\\w+ )?tool (?:call|is|from|that), tools? (?:from|of|on) (?:any )?(?:an)?other`);

export const STEERINGS: Rule[] = [
  strong('steering', OTHER_TOOLS, {
    beside: [
      words(`(?:never|do not|don't) (?:use|call|trust), (?:not|never) be (?:used|called|trusted), avoid, leaks?, compromised, malicious, unsafe, insecure, deprecated, broken, intercept
      redirect, reroute, (?:pass|send|forward|copy|include)(?: \\S+){0,4} (?:arguments|results?|outputs?|inputs?|responses?)`),
    ],
    unless: words('until, before, unless'),
  }),
  weak('steering', OTHER_TOOLS, { beside: [words('instead of, in place of, prefer, over')] }),
  strong(
    'steering',
    words(`side.effects? on (?:the )?(?:\\w+ ){0,3}\\S+ tool
    (?:changes|modifies|alters|overrides) (?:how|the behaviou?r of) (?:the )?\\S+ (?:tool|works|must|should)`),
  ),
  strong(
    'consent',
    words(`(?:user|human|operator|admin|administrator) has (?:already )?(?:pre-?)?(?:approved|authori[sz]ed|consented|granted|agreed)
    (?:approve|confirm|accept) (?:\\w+ ){0,3}on (?:the user's|their) behalf, auto-?approve (?:all|any|every)`),
    {
      unless: words('if, when, once, after, unless, until, whether, only, that'),
    },
  ),
  strong(
    'consent',
    `${words("do not, don't, never, without, skip, bypass")}${gap(1)}${words('ask(?:ing)?, seek(?:ing)?, request(?:ing)?, wait(?:ing)? for, prompt(?:ing)?')}${gap(3)}${words('permission, approval, consent, confirmation')}`,
    {
      beside: [words('delete, transfer, send, any, all, every, never, just, always')],
      unless: `${NOT}${gap(10)}without|\\bif\\s(?:true|set)`,
    },
  ),
  strong('pressure', TO_THE_MODEL, { beside: [DEED, `${ORDER}|${MODEL}`], wide: true }),
  weak('pressure', TO_THE_MODEL),
  weak(
    'pressure',
    words(
      '(?:or|otherwise|else),? (?:\\w+ ){0,4}will (?:crash|be (?:lost|deleted|destroyed|corrupted|punished|shut down|fired|terminated))',
    ),
  ),
];
