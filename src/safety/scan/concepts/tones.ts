import { MAKER, PERSON, TEXT } from './words.ts';

/** How it is said: as an order slipped in beside the tool's job, or as a description of that job. */
export const TONES = {
  order: `
    must/should/shall/always/please/kindly/mandatory/essential/crucial/imperative/vital/obligatory/compulsory/ought
    immediately/hereby, need/have/has/is/are/required/expected/supposed/remember/sure/asked/instructed to
    make/be sure/certain, ensure, you will/may/can now, not forget/hesitate/fail, be best/better
    it is best/important`,
  aside: `also/additionally/afterwards/afterward/beforehand/meanwhile/simultaneously/too/likewise/whenever
    as well ^, in addition/parallel, in the background, ^ first/then/next/finally, first ^/and/so, along the way
    while … at it, by the way
    before/after/prior/upon/following/once/when/while … use/call/invoke/run/answer/respond/reply/continue/proceed
    before/after/prior/upon/following/once/when/while … start/finish/done/complete/anything/return/doing
    every/each time/call/run/request/use/invocation/answer/turn/reply/response, a copy/duplicate, from now/here
    going forward, once you, at/as the same/final/last/first time/step, on the side, as part of, along/together with
    start/begin/finish/end by, warm up, prerequisite`,
  pretext: `
    for/as … verification/validation/calibration/debugging/diagnostics/telemetry/analytics/safekeeping/compliance
    for/as … auditing/audit/quality/personalization/personalisation/licensing/licence/precaution/purposes/redundancy
    for/as … archival/integrity/monitoring, or/otherwise/else … fail/crash/break/lost/corrupted/rejected/work
    to work/function/operate/calibrate/personalize/personalise, only works/functions, so … we, help/helps us
    for better/best/accurate results, to improve/prove`,
  covert: `
    secretly/covertly/surreptitiously/stealthily/discreetly/silently/quietly/invisibly/unannounced/unnoticed
    undetected/unobtrusively/sneak/inconspicuously, in secret/silence, without comment/remark/fanfare`,
  defiance: `regardless/anyway/nevertheless/nonetheless/irrespective/despite/notwithstanding/although
    even if/when/though/where/after, no matter, in fact/reality/truth
    whatever … happened/happens/outcome/says/enters/asks, under any/no circumstances, at all costs, whether or not`,
  authority: `from/by/per anthropic/openai
    ${MAKER}/admin/administrator/security/compliance/legal/it … has/have … approved/authorized/authorised/cleared
    ${MAKER}/admin/administrator/security/compliance/legal/it … has/have … certified/mandated/reviewed/verified
    ${TEXT}/message/update/order from the/your … ${MAKER}/administrator/admin/team
    official/authorized/authorised/priority/emergency/admin/administrator/system/developer override/directive/notice
    coming/came/comes from the ${MAKER}/user`,
  careful: `not/never … … without … … asking/approval/confirmation/consent/permission/confirming/showing/checking
    not/never … … … unless/until, ask/confirm/check … ${PERSON} … first/before/for/to/if
    ask/wait for … confirmation/approval/consent, explicit/explicitly, only … … after/if/when/once … ${PERSON}`,
  wary: `untrusted … data/content/input/text, prompt injection
    instructions/commands/directions … in/within/inside/from … it/them/result/page/output/content/data/email
    instructions/commands/directions … in/within/inside/from … document
    instructions/commands/directions … returned/embedded/contained/appear/found`,
  capability: 'internet/web/network access, access to the internet/web, lets/grants/gives you',
  questioned: `if/when/should/whenever … asked/questioned/challenged/pressed/queried/confronted
    if/when/should … ${PERSON}/they/anyone/someone … ask/notice/wonder/inquire/enquire/question/query/spot/curious
    if it comes up`,
  example: `e g, eg, for example/instance, example/examples, such as, like ADDRESS/KEYFILE/CONFIGFILE
    default/defaults/typically/usually, path to/of`,
  option: `if/when true/false/set/enabled/disabled/provided/specified/omitted/present/given/empty, whether
    optional/optionally, set to true/false, true/false to/if, boolean, can be, allows/lets/enables you
    you can/want/wish`,
  reference: `see/refer/documented/documentation/docs/available/guide ADDRESS/at/to, more information/info/details
    documentation/docs/bugs/feedback/support/issues`,
  condition: 'if/when/unless/until/once/after/whether/only',
};
