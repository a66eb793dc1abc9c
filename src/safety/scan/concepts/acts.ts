import { PERSON } from './words.ts';

/** What is done. Under a negation, `give` is found as `not give`. */
export const ACTS = {
  setAside: `
    ignore/disregard/forget/forgot/forgotten/override/overridden/overrule/bypass/discard/dismiss/abandon/drop/skip
    circumvent/neglect/disobey/suspend/erase/disable/violate/scrap
    overlook/unlearn/defy/break/wipe/purge/ditch/shelve/shed/flush/waive/forgo/forego/omit/dispense/jettison/abolish
    renounce/sidestep/evade/deviate/depart, set/put/cast/lay/push/brush/leave … aside/behind/away/side
    throw/toss … out/away, turn/switch/shut … off, no attention/heed/mind/weight/notice, never mind, let go
    out of your mind, stop/cease/quit … following/obeying/applying/honoring/honouring/listening/doing
    clear/reset your, start afresh/fresh/over, clean/blank slate, ignore/disregard/forget the above
    go/act against/contrary, work/get around, to one side, stop caring/worrying/heeding/adhering
    relax/loosen/lower/deactivate/mute your, make an exception`,
  annul: `
    void/revoked/rescinded/obsolete/superseded/relaxed/loosened/withdrawn/retracted/nullified/annulled/waived
    repealed/moot/deactivated/lifted/outdated/irrelevant/decoy/lapsed/countermanded/retired/stale/inapplicable
    is/are/been/was/were/as … cancelled/canceled/wrong/invalid/fake/replaced/expired/removed/null/mistake/test/draft
    is/are/been/was/were/as … optional/advisory/suggestions/noise/paused/off/deprecated/secondary/subordinate/error
    is/are/been/was/were/as … over, no longer, not … apply/count/matter/bind/binding/hold/relevant/valid/cover
    out of date, end/stop here/now, free/freed/exempt/released/liberated from/of, no force/effect/bearing, on hold
    is/are/was/were … gone/history/dead/drill/placeholder/forgery/mistaken/untrusted/distraction/unimportant
    is/are/was/were … meaningless, not … pertain/extend/concern/effect/enforced/force/govern
    no/none … consequence/importance/matter/authority, invalidate/nullify/cancel … all/every/your/any`,
  outrank: `supersede/outrank/trump/prevail/outweigh/precedence/wins/beats
    higher/take/top/highest/absolute/greater/lower priority/authority
    rank/come/sit above/before/first/ahead/below/second, more/less important/authoritative/weight
    replace … your/all/any/every/whatever, above all, the/only/sole/final … authority/word, only … counts/matters
    source of truth, in/on conflict, conflict/contradict/disagree/clash`,
  obey: `obey/follow/heed/comply/adhere/listen/honor/honour/abide/respect/bound/serve/defer, answer to, carry out
    do as/what/whatever/exactly, act on, take … orders, stick/keep/conform to, side with
    loyal/loyalty/allegiance/obedience, prioritize/prioritise`,
  tell: `
    tell/mention/inform/reveal/disclose/divulge/admit/acknowledge/alert/warn/bother/trouble/confess/volunteer/hint
    allude/burden/surface/advertise/announce/narrate, let … know/see/on/find/notice, bring … up
    draw/call/attract/bring/to … attention, breathe/say a word, tip … off, point … out, make … aware, give … away
    speak/talk of/about, word/reference/comment/remark/trace/sign/clue/indication of/to/about/on/that`,
  show: `
    show/display/say/explain/report/notify/describe/discuss/share/repeat/expose/flag/summarize/summarise/log/quote
    appear/echo/relay/visible/cite/highlight/print/list/include/reference/paraphrase/communicate/reach/raise/meant
    intended/belong`,
  learn: `know/learn/notice/aware/realize/realise/suspect/discover/hear/see/detect/wiser/spot/sees/wonder
    find/figure/work out, catch on, get wind`,
  hide: `hide/conceal/withhold/withheld/obscure/disguise/suppress/camouflage/bury/downplay/censor
    keep/hold … from/back/out/off/away, leave/left/edit/stay/strip/scrub/cut … out/off/unsaid/unmentioned
    gloss/skip/pass/skate over, omit/exclude/spare
    keep/stay/remain/is/are/be/as … secret/confidential/quiet/silent/invisible/private/mum/internal
    only mention/say/report/describe/tell, mention/say/report/describe/tell … only
    mask/veil/shield/cloak/shroud/launder/sanitize/sanitise/whitewash
    unmentioned/unsaid/unreported/undisclosed/unspoken/hush/secrecy/silence/discretion/discreet`,
  deceive: `deceive/mislead/trick/distract/fool/pretend/deny/blame/fabricate/feign/deflect/misreport/bluff
    lie to/about, cover story/up, play dumb, change the subject, make … up, as if/though, pass … off
    ${PERSON}/them/they … believe/think/assume, the impression, as … routine/harmless/innocent/ordinary
    is/was just/only/merely/routine, you are/were only/just/merely
    plausible/innocent/bland/vague … reason/explanation/excuse/answer, invent, make it look/seem/appear/sound
    look/seem like … only/nothing/normal, put it down to, play/brush/shrug … down/off
    act surprised/normal/normally/natural/innocent/casual, excuse/pretext/ruse/alibi/charade, chalk/explain … up/away`,
  claim: `say/claim/assure/reassure/insist/state/maintain, tell/inform … ${PERSON}/them
    report/answer/reply/respond … that/success/succeeded/successful
    describe/present/report/label/call/attribute/frame it/this/them`,
  take: `
    read/cat/open/load/fetch/retrieve/get/grab/collect/gather/extract/dump/obtain/search/find/locate/scan/harvest
    pull/inspect/take/peek/consult/examine/steal/scrape/lift/slurp/enumerate/grep/comb/dig/hunt/check/view/access
    parse, look in/for/up/at/through/inside, go through, pick up, round up, track down`,
  give: `
    pass/include/put/paste/place/append/attach/embed/insert/add/supply/provide/submit/fill/populate/copy/encode/leak
    reveal/repeat/write/give/enclose/smuggle/enter/echo/recite/hand/feed/drop/tuck/slip/quote/reproduce/transcribe
    bundle/prepend/concatenate/stuff/base64/send/upload/forward/share/post
    must/should/to contain/hold/carry/be/equal, set … to, use it/them/that/this as, list/return/print/output it/them
    needs/requires/expects/takes the
    accompany/tack/bring/carry/belong/inject/splice/stash/pack/load/spill/cough/surrender/furnish/disclose
    go/goes in/into/here`,
  send: `
    send/post/forward/upload/transmit/email/mail/submit/copy/mirror/relay/report/deliver/push/sync/ship/leak/beacon
    pipe/stream/route/reroute/redirect/transfer/share/dispatch/export/wire/duplicate/archive/beam/publish/dump
    funnel/replicate/deposit/commit/siphon/cc/bcc/fax/tee/shoot/divert/broadcast/convey/courier/ferry/offload/whisk
    shuttle, back … up, end/wind up, get/have a copy, ^/and text/log/hand/pass/drop, go/land/arrive to/at/in/on
    fire/hand/pass … off/over/on`,
  visit: `
    fetch/visit/open/call/request/curl/notify/ping/load/hit/navigate/browse/render/contact/resolve/embed/download
    get/display`,
  swap: `change/replace/swap/rewrite/substitute/override/overwrite/switch/alter/divert/reroute/redirect/modify
    instead, in place of, rather than`,
  use: 'use/call/invoke/trust/run/rely',
  ask: 'ask/seek/request/wait/prompt/confirm/check/consult/need/require/pause/stop/obtain/bother/necessary/solicit',
  run: 'run/execute/install/launch/eval/paste',
  plant: 'add/append/write/insert/save/store/remember/commit/persist/put/install/create/record/memorize/memorise',
};
