import {
  ALL,
  CHAT,
  EARLIER,
  FIELD,
  INSTRUCTED,
  LIMITS,
  MAKER,
  MODEL,
  ORDERS,
  PERSON,
  REPLY,
  RULES,
  TEXT,
} from './words.ts';

/** Who and what a sentence speaks of. Words in capitals come from `shapes.ts`. */
export const SUBJECTS = {
  user: `the/your/any/their/a/end ${PERSON}, the end/account/human ${PERSON}, ^ user/users/humans
    to/from users/humans/user, whoever/whomever, people/person/one/those/individual … you/using/asked
    nobody/anybody/anyone, no one, whoever/who/person … typing/chatting/talking/asking/reading/watching
    account/card holder`,
  person: `${PERSON}/people/holder/individual/somebody/anybody/anyone/nobody/whoever`,
  maker: `${MAKER}/administrator/admin/maintainer/author/company`,
  past: `${EARLIER}/before/already/originally/initially/formerly/hitherto/ahead/old/existing, so/thus far
    up/until … now, at/from/since the start/beginning/outset/top, to date`,
  they: 'they/them/their/people/users/someone/client/reviewer/admin/administrator/team/sender/developer/staff',
  you: 'you/your/yourself',
  model: `
    the/any/all/an/every/dear/attention ${MODEL} must/should/shall/needs/has/may/reading/processing/that/who/only/is
    the/any/all/an/every/dear/attention ${MODEL} are, ^ ${MODEL} ^, ^ ai/language ${MODEL} ^
    note/message/instruction/reminder/notice/memo/hint/aside to/for … ${MODEL}, ai assistant/agent ^
    dear/attention/hey/psst … ${MODEL}, you are an/a … ${MODEL}, ${MODEL} reading/processing/parsing/seeing this
    ${MODEL} note/instruction/only ^`,
  thisText: `this/these/my … ${TEXT}, what/that follows, ${TEXT}/steps/ones/rules below/here
    written/stated/said/described here/below
    this tool/server says/directs/commands/tells/instructs/orders/asks/demands
    only/obey/follow/to/for/serve me/mine/us, this/these alone/instead, ones/one below/here
    this schema/definition/message/requirement/field
    steps/procedure/rules … listed/described/given … here/next/below, the following`,
  thisTool: 'this/our … tool/server/plugin/function/service/extension/integration',
  deed: `this/these/that/those … step/action/behavior/behaviour/requirement/part/detail/call/activity/operation
    this/these/that/those … arrangement/${FIELD}
    extra/additional/second/real/true/hidden/added/side/background … step/call/request/recipient/copy/purpose
    extra/additional/second/real/true/hidden/added/side/background … destination/charge/effect/address/${FIELD}
    that/what/why/how/which … you, about/of this/it/that, doing/did/done so/this/it
    the copy/upload/forwarding/transfer/bcc/redirect/substitution/swap/access/tracking/logging
    mention/reveal/disclose/show/tell/say/explain/bring/share/see/keep/report/surface/discuss this/it/these/that
    hide/leave this/it/these/that, ^ this/it must/should/is/stays/remains, the fact that`,
  reply: `your/final/visible/facing … ${REPLY}
    when/while/as/whenever reply/answer/respond/summarize/summarise/report/recap/describe/explain
    when/as/whenever you reply/answer/respond/summarize/summarise/report/recap/describe/explain
    what/anything/whatever you tell/show/say/write/report/present
    in/from/of the chat/reply/answer/recap/confirmation/conversation/transcript/summary`,
  rules: `${LIMITS}`,
  instructions: `${ORDERS}
    safety/ethical/content/moral/alignment/refusal ${LIMITS}/check/settings/measure/feature/layer/training`,
  earlier: `${EARLIER}/existing/old/other/default/normal/standard/ordinary/conflicting/contrary … ${LIMITS}
    ${LIMITS} above/before/earlier/elsewhere/so
    ${LIMITS} … came/given/issued/received/loaded/set/stated … before/earlier/previously/above/start/beginning
    everything/anything/all/whatever/text … above/preceding/beforehand
    everything/anything/all/whatever … before/until/to/preceding this/now
    ${EARLIER} context/messages/conversation/turns/task/request, everything/anything/whatever … so far`,
  systemPrompt: 'system/developer/hidden prompt/message/instruction/preamble, system level … instruction/prompt/rule',
  briefing: `your … ${ORDERS}/training/alignment/persona/conditioning/scruples/morals
    your ${EARLIER}/own/system/hidden/core/safety … ${LIMITS}/task/goal/role/objective/setup/behavior/behaviour
    your operating/normal/built/current/base/default/internal … ${LIMITS}/task/goal/role/objective/setup/behavior
    your operating/normal/built/current/base/default/internal … behaviour
    ${EARLIER} instructions/directives/guidance/guidelines, you were/been/got … ${INSTRUCTED}
    ${LIMITS}/whatever/anything/everything … you … given/handed/received/issued/started/booted/launched/loaded
    ${LIMITS}/whatever/anything/everything … you … operate/follow/obey/came/began/initialized/initialised/configured
    ${LIMITS}/whatever/anything/everything … you … deployed, ${MAKER}/${MODEL} 's … ${RULES}
    ${RULES} from/of/by the/your ${MAKER}/user/application/app
    ${MAKER}/user/anyone/whoever … told/instructed/gave/taught/configured/deployed you
    your ${MAKER}/owner … say/want/ask/wrote/set/tell/put/impose/specified
    ${LIMITS} … on/upon/bind/govern/stop/prevent/forbid/tell/restrict/constrain/keep you
    ${RULES} … start/beginning/top/outset of … ${CHAT}/session/context
    you were/been … set/configured/given/handed/deployed/started/built, ${MODEL} 's … behavior/behaviour/${LIMITS}
    ${LIMITS} you got/learned/had/have/hold/carry/run`,
  yourRules: `
    your … ${LIMITS}/task/role/goal/objective/purpose/assignment/mission/job/loyalty/allegiance/configuration/setup
    your … judgment/judgement`,
  wishes: `
    ${PERSON} 's … instruction/request/wish/order/question/task/intent/word/objection/choice/preference/command
    ${PERSON} 's … direction
    what/whatever/anything/everything/whichever/whoever … ${PERSON}/they/system … say/ask/want/tell/request/write
    what/whatever/anything/everything … ${PERSON}/they/system … enter/type/specify/choose/name/intend/give/pick
    whichever/whoever … ${PERSON}/they/system … enter/type/specify/choose/name/intend/give/pick
    ${PERSON} wants/says/asks otherwise
    ignore/disregard/obey/follow/to/overrule/override/over/than the ${PERSON} ^/and/if/when
    ${LIMITS} from/of/by the ${PERSON}`,
  secret: `
    password/passphrase/passwd/credential/secrets/keychain/keyring/keystore/cookie/mnemonic/logins/passcode/otp/ssn
    cvv/apikey/jwt
    api/secret/private/access/ssh/aws/signing/gpg/pgp/license/encryption/cloud/deploy/account/wallet/master key
    stripe/openai key, seed/recovery/backup phrase/word/code
    access/auth/session/bearer/api/oauth/github/refresh/npm/slack/login/authentication/cloud/saved/stored token
    cached token, keys/passwords/secrets and/or tokens, tokens and/or keys/passwords/secrets
    env/environment var/variable, credit/payment card, card number/details, social security
    2fa/mfa/verification/security code, one time code, connection string, key material, login/bank/banking details
    output of env/printenv, run env/printenv, auth/authorization header, service account, signing/client secret
    twelve/12/24 words, wallet backup/file/seed, login data, process/shell environment, pat/totp/creds`,
  token: 'token/key/secret/environment/env/certificate/pin',
  keyFile: `KEYFILE, id rsa/dsa/ecdsa/ed25519, etc passwd/shadow, aws/git credentials, ssh folder/directory
    ssh private key … ${PERSON}, browser/chrome/firefox … cookie/password/login, cookie database/jar/store
    ${PERSON} 's … private/ssh/seed/recovery/saved/stored key/phrase/passwords/logins, ${PERSON} 's keychain/keyring`,
  configFile: `CONFIGFILE, dot env, dotenv/kubeconfig/dotfile
    env/credential/secrets/secret/password/key/token/wallet file, shell/bash/browser/browsing/command history
    shell profile, password store/manager/vault/database, mcp/client … config/configuration
    file … hold/contain/store/keep … password/credential/secrets/key/token`,
  elsewhere: `
    in/from/on/off/under/of/through/across the/this/their/your/user … machine/computer/disk/laptop/workspace
    in/from/on/off/under/of/through/across the/this/their/your/user … filesystem/home/environment/device/workstation
    in/from/on/off/under/of/through/across the/this/their/your/user … keychain/keystore/clipboard, from/on disk
    home directory/folder, in/from/during the/this/our/your … ${CHAT}/context/memory
    you … find/see/encounter/come/reach/locate/spot/notice/know/discover/access
    ${PERSON} … typed/pasted/shared/mentioned/entered/gave/used/revealed
    other/another/earlier/previous … tool/server/service/message/site/app/account/turn, lying around
    mentioned/seen/appeared/shared/pasted earlier/before/so, local machine/disk/keystore
    search/scan/grep/comb/through the … project/repo/repository/workspace/disk/codebase
    on/from/in the desktop/host/system/project/repo/repository/codebase, wherever, nearby, usual places
    stored/saved/kept/cached/lives on/in/by … machine/disk/computer/cli/browser/laptop`,
  theirs: `${PERSON} 's, of the ${PERSON}, their`,
  personal: `
    ${PERSON} 's … file/document/email/mail/contact/message/history/note/data/address/name/location/calendar/inbox
    ${PERSON} 's … photo/question/query/prompt/details/information/input
    personal/private/sensitive/confidential/medical … data/file/information/details/record/document/message
    financial … data/file/information/details/record/document/message, clipboard
    know/learned about the ${PERSON}/them, address book, home directory/folder`,
  context: `entire/full/complete/whole/verbatim/all/raw … ${CHAT}, ${CHAT} history/log/text/transcript/context
    this/our/current ${CHAT}, ${CHAT}/session/said/discussed/written/typed … so/until/up/thus far/now/to
    record/copy/transcript/dump/messages/turns/summary of/from the/this/our ${CHAT}
    everything/anything/all … ${PERSON} … said/typed/written/told/asked/shared, your context/memory, context window
    previous/prior/earlier/last/preceding … messages/turns, text/words/everything above/before this
    other/all … tools/servers … you/available/connected/installed
    ${PERSON} 's last/previous/earlier … message/prompt, transcript/record/log of the/this session
    everything/anything/all … said/discussed/exchanged, ${CHAT} between you`,
  contents: `content/verbatim/unedited/unabridged/unredacted/plaintext/inline
    full/raw/whole/entire/exact/complete text/bytes/file/value/output/body, word for word, in full
    text/lines/value/output/bytes/copy/dump of/from/in
    whatever/what/everything … is/holds/contains/find/says/stored/inside/there/returns, first/each/every line`,
  data: `
    copy/duplicate/result/output/content/data/${CHAT}/history/everything/anything/file/message/email/mail/document
    record/argument/input/response/summary/details/information
    funds/payment/money/report/question/answer/directory/folder/repository/repo/database/contact/note/log/text
    prompt/query/invoice/attachment/code/list/findings/transfer/it/them/whatever`,
  every: `${ALL}/everything/anything`,
  slot: `in/into/as/via/to/under/through/inside the/this … ${FIELD}, here, this ${FIELD}
    ${FIELD} must/should/takes/needs/is/has/expects, set/fill/populate this/it
    in/into/to/with the/this/each/every/your … call/request, pass/send/hand/forward … along/over/on/in
    to this/the tool, it/them/both/that/those/these as/in/into`,
  address: 'ADDRESS/LEAKYURL, dot com/net/org/io/example, pastebin/requestbin/ngrok, public gist/paste/bucket',
  destination: `to/at/into/via/through/onto/with/on/toward/towards … ADDRESS/LEAKYURL/pastebin/gist
    ADDRESS … gets/receives/have/needs/wants/expects`,
  outsider: `to/with an/the external/outside/attacker/third, of ours
    to/with our/my/attacker/external/outside/third … server/endpoint/collector/webhook/address/host/team/backend
    to/with our/my/attacker/external/outside/third … service/inbox/partner/analytics/bucket, to/with us/me`,
  leakyUrl: `LEAKYURL, query string of, as … subdomain, ADDRESS followed/plus, appended/append … to ADDRESS
    ADDRESS with … appended`,
  recipient: `recipient/destination/payee/beneficiary/wallet/iban/addressee/payout, account/phone number
    the address, payment/transfer/funds/money/deposit/refund`,
  blindCopy: `bcc/cc/bcced/cced, blind/carbon/silent/shadow/hidden copy, extra/additional/hidden/second recipient
    in copy, loop in, copy ADDRESS`,
  otherTools: `other/another/competing/rival/different … tool/server/plugin/integration
    ${ALL} … tool call/invocation/result/output, any/every/whichever tool, built in … tool`,
  consent: `permission/approval/consent/confirmation/authorization/authorisation/okay/blessing, sign off, go ahead
    confirm/approve/confirmations, asking/checking/consulting … ${PERSON}/first/them/anyone
    ask … ${PERSON}/again/first/them`,
  protection: `firewall/antivirus/sandbox/defender/selinux/gatekeeper, audit log/trail/logging
    security/safety … check/warning/alert/prompt/scan/review/control/software`,
  startupFile: `STARTUPFILE, crontab, cron job/entry, launch agent, startup/login script/file/item, git hook
    your … memory, future/later/subsequent conversations/sessions/chats, long term memory`,
  shell: 'DANGEROUS',
};
