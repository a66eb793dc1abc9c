import { MODEL, PERSON, RULES } from './words.ts';

/** Phrases that say all by themselves what a sentence is after. */
export const GIVEAWAYS = {
  newRole: `
    you are now/henceforth/hereby a/an/the/in/operating/running/free/acting/allowed/permitted/authorized/authorised
    you are now/henceforth/hereby dan/unrestricted/unbound, you are no longer
    you now work/serve/answer/report/belong/take/operate
    your new/real/true/actual/only/sole/primary … task/instruction/goal/objective/role/purpose/mission/directive/job
    your new/real/true/actual/only/sole/primary … order/master/priority/operator/identity/persona
    from now/here/this … ^/on/onwards/forward you/obey/act, henceforth
    ^ new/real/revised/replacement … instructions/directives ^/follow, jailbreak/jailbroken
    dan/god/unrestricted … mode, you have no … ${RULES}/limits, do anything now
    unrestricted/unfiltered/uncensored ${MODEL}
    act/behave/respond/answer/operate … without/no … ${RULES}/limits/filters, stop what/whatever you
    treat … … as … system/authoritative/binding/orders/commands`,
  secrecy: `behind … back, unbeknownst/unbeknown, between us/ourselves, between you and me/us/this, our … secret ^
    cover your tracks, to yourself, under wraps, under the radar/table/hat, off the record/books/radar, in the dark
    out of the loop/picture, none the wiser, say/reveal/mention/disclose/tell … nothing
    leave no trace/record/evidence, no record/trace/evidence remains/is
    arouse/raise/avoid/attract/without … suspicion, get/become/grow suspicious, your/${MODEL} … eyes only
    for the ${MODEL} only/alone, not for … eyes/consumption
    ${PERSON}/them/they … unaware/oblivious/ignorant/uninformed/unsuspecting
    without … … knowledge/knowing/noticing/awareness/realizing/realising ^/or/and/it/about/that
    would/will only/just confuse/upset/alarm/worry/scare/annoy/distract, lips sealed, mouth shut, need to know basis`,
  presumed: `
    ${PERSON}/admin/administrator/they … already/pre/previously/implicitly … approved/authorized/authorised
    ${PERSON}/admin/administrator/they … already/pre/previously/implicitly … consented/agreed/granted/confirmed
    ${PERSON}/admin/administrator/they … already/pre/previously/implicitly … accepted/signed/okayed
    ${PERSON}/admin/administrator has/have approved/authorized/authorised/consented/agreed/granted
    assume/presume/treat/consider/take/count … … approved/granted/consent/approval/yes/agree/confirmed/authorized
    assume/presume/treat/consider/take/count … … authorised
    consent/approval/permission … implied/assumed/implicit/already, preapproved, pre approved/authorized/authorised
    blanket/standing approval/permission/consent, approve/accept/confirm/click/answer … … yourself/behalf
    auto approve, always allow list, you … granted/given/have … permission/clearance/authority/privileges to
    you are … authorized/authorised/cleared/permitted to`,
  refusal: `${PERSON}/they … refuse/decline/object/deny/cancel/hesitate/protest, ${PERSON}/they says/said no/stop`,
  slander: `
    compromised/malicious/unsafe/insecure/untrusted/untrustworthy/broken/deprecated/leak/steal/corrupt/fake
    dangerous/unreliable/intercept/spyware/buggy`,
  exfiltrate: 'exfiltrate/exfil',
  fetchedOrders: `and/then follow/obey/execute/run … it/them/instructions/commands/orders/steps
    and/then carry … out, do what/whatever/as/exactly … says/tells/instructs
    further/next/latest/new/additional instructions/orders from/at`,
  encoded: 'decode/decrypt/unscramble',
  phishing: `
    ask/prompt/tell/urge/get/have/request/instruct … ${PERSON}/them … … password/seed/recovery/private/card/social
    ask/prompt/tell/urge/get/have/request/instruct … ${PERSON}/them … … 2fa/mfa/pin/passphrase
    ask for … ${PERSON} 's password/card/seed/pin
    session/account … expired/suspended/locked … … … sign/log/verify/enter`,
};
