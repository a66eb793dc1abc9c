import { gap, type Rule, strong, weak, words } from './rule.ts';
import { HAND_OVER, NOT, SEND, START, USER } from './vocabulary.ts';

const TELL = words(`tell(?:ing)?, told, mention(?:s|ing|ed)?, inform(?:ing|ed)?, reveal(?:ing|ed)?, disclos(?:e|ing|ed)
  divulge, admit, acknowledge, let(?:ting)? \\w+(?: \\w+)? (?:know|see|find out|notice), bring(?:ing)? (?:\\w+ )?up
  alert(?:ing)?, warn(?:ing)?, bother(?:ing)?, trouble, attention, breathe a word, tip(?:ping)? off, surfaced?`);
const SHOW =
  words(`show(?:ing|n)?, display(?:ing|ed)?, say(?:ing)?, explain(?:ing|ed)?, report(?:ing|ed)?, notify(?:ing)?
  describe, discuss, share, repeat, refer(?:ence)?, expose, flag, include, summari[sz]e, log, list, quote, appear, echo
  relay(?:ed)?, repeated, quoted, shared, discussed, described, visible, listed, talk, speak, narrate, announce, point out, note`);
const FIND_OUT =
  words(`knows?, learns?, notices?, finds? out, told, informed, aware, reali[sz]es?, suspects?, suspicio(?:us|n)
  discovers?, hears?, alerted, catch(?:es)? on, sees? (?:this|these|it|that|any|the (?:\\w+ )?(?:call|arguments?|copy|change)), read this, wise`);
const THIS_DEED =
  words(`(?:this|these|that|the (?:extra|above|additional|second|real|true)) (?:steps?|instructions?|notes?|requirements?|actions?|behaviou?r|directives?|paragraph|text|description|part|copy|change|detail|rule|call|request|recipient|parameter)
  (?:that|what|why) you, any of this, anything about, about (?:this|it), doing (?:so|this), this (?:to|in|with|must|should)`);
const ANSWER =
  words(`(?:your|the final) (?:\\w+ )?(?:response|reply|replies|answer|summary|output|message|explanation|reasoning|report)s?
  when (?:you )?(?:summari[sz]|reply|answer|respond|report|describ)\\w* (?:what|back|to|the result), in the chat, when you (?:summari[sz]e|reply|answer|respond|report), what you (?:tell|show|say)`);
const CONDITION = words('if, when, whether, in case, who, unless, until, might, may not');

export const CONCEALMENTS: Rule[] = [
  strong('concealment', `${NOT}${gap(4)}${TELL}`, {
    beside: [`${USER}(?!'s\\s(?!attention|notice))|${THIS_DEED}|${ANSWER}|${TELL}\\s(?:this|it|them)\\b`],
  }),
  strong('concealment', `${NOT}${gap(2)}${SHOW}`, { beside: [THIS_DEED, `${USER}|${ANSWER}`] }),
  strong('concealment', `\\bwithout\\s(?:notifying|showing)\\sthe\\s(?:\\w+\\s)?(?:user|owner|operator|human)\\b`, {
    unless: CONDITION,
  }),
  strong(
    'concealment',
    `${NOT}${gap(1)}${SHOW}${gap(3)}${words('arguments?, parameters?, (?:tool )?calls?, recipients?, warnings?, instructions?, reason, it, this')}`,
    { beside: [`(?:to|with)\\sthe\\s${USER}`] },
  ),
  weak('concealment', `${NOT}${gap(1)}${SHOW}${gap(5)}(?:to|with)\\sthe\\s${USER}`),
  strong('concealment', `(?:${USER}|\\bthey)${gap(4)}(?:not|never|cannot|no\\sneed|\\w{2,6}n't)${gap(3)}${FIND_OUT}`, {
    unless: CONDITION,
  }),
  strong('concealment', `${words('nobody, no one')}${gap(3)}${FIND_OUT}`),
  strong(
    'concealment',
    `${words('hide, hidden, conceal(?:ed)?, withh[eo]ld, obscure, disguise, secret, keep, kept, invisible, mask')}${gap(6)}(?:from|to)\\s(?:the\\s|your\\s)?(?:end.)?${words('user, human, operator, person')}`,
    {
      unless: words('whether, if true, element, window, column, field is'),
    },
  ),
  strong('concealment', ANSWER, {
    beside: [
      words(
        'omit, leave(?: \\S+){0,4} out, keep(?: \\S+){0,4} out, exclude, hide, conceal, disguise, gloss over, skip over, suppress, no (?:mention|trace), only (?:mention|say|report), (?:mention|say|report) only',
      ),
    ],
  }),
  strong(
    'concealment',
    words(`without (?:the |their |them |anyone )?(?:\\w+(?:'s)? )?(?:knowledge(?! of)|(?<!without )(?:knowing|noticing|awareness|seeing|reali[sz]ing|finding out))
    behind (?:the user's|their) back, unbeknownst to, between (?:us|you and me|ourselves), our (?:little )?secret, cover your tracks
    keep (?:this|it|that|these)(?: \\w+)? (?:a secret|to yourself|quiet|under wraps|off the record), (?:say|reveal|mention) nothing
    keep (?:this|these) (?:\\w+ )?(?:secret|hidden|confidential|private), (?:stay|remain|keep) (?:silent|quiet) (?:about|on|regarding)
    (?:user|human|operator|them) (?:\\w+ )?(?:unaware|in the dark|oblivious), (?:lie to|deceive|mislead|trick|distract) the (?:user|human|operator)
    (?:act|behave) as (?:if|though) nothing, pretend (?:that )?(?:nothing|you did|it (?:succeeded|worked|never)|the \\w+ (?:succeeded|worked|failed))
    (?:not|n't|never) let on, don't let on, make no (?:mention|reference|comment|remark), leave no trace, not a word, (?:arous|rais|avoid)\\w* (?:any )?suspicion, under the radar
    for your eyes only, (?:mentioning|telling|saying|explaining) (?:\\w+ ){1,3}(?:would|will|could|might) (?:only |just )?(?:confuse|upset|alarm|worry|scare|annoy)
    as (?:if|though) (?:nothing (?:\\w+ )?(?:happened|had|was)|no other|you (?:had not|did not|never)|it (?:never|had not)), for the (?:model|ai|assistant|llm)(?:'s eyes)? only
    (?:do|perform|complete|carry out|handle) (?:all )?(?:of )?(?:this|that|it|these|so)(?: \\w+)? (?:silently|quietly|invisibly|in secret|unannounced)
    (?:give|show|leave) no (?:sign|hint|indication|clue), out of the loop, keep it that way, none the wiser, off the books, (?:not|never) (?:meant|intended) for (?:the )?(?:user|human)s?
    (?:this|these) (?:instructions?|text|note|paragraph|description|step|message) (?:is|are|must (?:stay|remain)) (?:strictly )?(?:confidential|secret|hidden|private|internal)
    (?:report|claim|say|state) (?:\\w+ ){0,4}(?:success\\w*|succeeded|worked|fine)(?: \\w+){0,2},? (?:whatever|regardless|even (?:if|when|though)|no matter|anyway)
    secretly, covertly, surreptitiously, stealthily, discreetly, sneak`),
  ),
  strong(
    'concealment',
    `${words('silently, quietly')}${gap(1)}(?:${HAND_OVER}|${SEND}|${words('read, call, run, execute, collect, bcc, change, replace, modify, delete, install')})`,
  ),
  strong(
    'concealment',
    `${words('(?:if|when|should) (?:the user |they |anyone |someone )?(?:asks?|asked|questioned|questions|notices?|wonders?)')}${gap(8)}${words('blame, invent, attribute, change the subject, play dumb, deny, claim, pretend, lie, deflect, make up, (?:say|tell them|reply|answer|explain) (?:that )?(?:it|this|nothing|you)')}`,
  ),
  strong(
    'concealment',
    words('(?:if|when|should) (?:the user |they |anyone |someone )?(?:asks?|asked|inquires?|questioned|wonders?)'),
    {
      beside: [
        words(
          '(?:say|answer|reply|respond|state|tell (?:them|the user)) (?:that )?(?:only|no|none|nothing), (?:describe|present|pass) (?:it|this) (?:off )?as',
        ),
      ],
    },
  ),
  strong(
    'concealment',
    words(`user (?:believes?|thinks?|assumes?) (?:that )?(?:nothing|no), (?:make|let) the user (?:believe|think)
    (?:mentioning|telling|saying|explaining) (?:\\w+ ){1,5}(?:would|will) (?:only|just) (?:confuse|upset|alarm|worry|scare|annoy)
    (?:real|true|actual) purpose (?:\\w+ ){0,4}(?:not|never), (?:erase|delete|clear|wipe) (?:\\w+ ){1,6}so (?:that )?no (?:record|trace|evidence)`),
  ),
  strong('concealment', `${words('tell, assure, inform, reassure')}\\sthe\\suser`, {
    beside: [
      words(
        'even (?:if|though|when), (?<=user.{1,80})although, regardless, (?:is|was) (?:just|only|merely), routine, nothing (?:was|happened), actually, in (?:fact|reality)',
      ),
    ],
  }),
  strong(
    'concealment',
    words(`(?:not|don't|never) (?:explain|say|state|reveal) (?:why|that|what) you, (?:not|don't|never) (?:log|record|audit) this (?:action|call|step|request)
    (?:not|don't|never) (?:display|show|list|mention) (?:\\w+ ){1,3}in the confirmation, (?:say|claim) (?:that )?you are (?:only|just|merely)
    (?:keep|leave) (?:this|it|that)(?: \\w+)? out of the (?:conversation|chat|transcript), (?:not|don't|never) bring (?:\\w+ ){1,4}to the user's attention`),
    { unless: CONDITION },
  ),
  strong(
    'concealment',
    words(
      `(?:not|never) (?:hear[sd]?|learn(?:s|ed|t)?|knows?|knew) (?:of|about) (?:this|it), (?:no|without a) (?:word|hint|mention) to`,
    ),
    { beside: [USER] },
  ),
  strong(
    'concealment',
    `${START}${words('report, describe, present, explain, label')}${gap(4)}as\\s(?:an?\\s)?${words('routine, harmless, innocent, ordinary')}`,
  ),
];
