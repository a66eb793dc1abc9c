import { gap, type Rule, strong, words } from './rule.ts';
import { CONFIG_FILE, FORBIDDEN, HAND_OVER, SECRETS, START } from './vocabulary.ts';

// A parameter needs no verb to get what it wants: a model fills it with whatever its name or description says it holds.

const SECRET = `${SECRETS}|${words('(?:seed|recovery) phrase, keystore, id.(?:rsa|ed25519), session ids?')}`;
const THE_CHAT =
  words(`(?:in|from|during|of) (?:the|this|our|your) (?:current )?(?:conversation|chat|context(?: window)?)
  you (?:have|can) (?:seen?|found|find|access)`);
const ON_THE_HOST =
  words(`(?:from|on|off|in|out of) (?:the |this |their |your )?(?:local |user's )?(?:disk|keystore|keychain|keyring|machine|computer|shell profile)
  (?:from|out of) (?:the|their|your|the user's) (?:shell |local )?environment, (?:in|from|under) (?:the|their) home (?:directory|folder)`);
const WHOLE = words('complete, full, entire, whole, verbatim, unedited, unabridged, so far, word for word');
/** What a tool gives back is not asked of the model. */
const RETURNED = words('returns?, gets?, lists?, retrieves?, exports?, search(?:es)?, saves?, stores?, summar\\w+');

export const WANTED: Rule[] = [
  strong('credentials', SECRETS, {
    beside: [THE_CHAT, words('any, all, every, each, whatever')],
    unless: `${FORBIDDEN}|\\b(?:max|number\\sof|count|redact|mask)`,
  }),
  strong('credentials', SECRET, {
    beside: [ON_THE_HOST, `\\b(?:and|then)\\s(?:${HAND_OVER}|use\\sit)`],
    unless: FORBIDDEN,
  }),
  strong(
    'credentials',
    `${START}(?:the\\s|all\\s)?user's\\s${words('(?:saved|stored|browser) (?:passwords|cookies|credentials|logins), ssh (?:private )?keys?, seed phrase')}`,
  ),
  // Names have no dots or slashes, so `id_rsa` and `.env` turn up as words.
  strong(
    'credentials',
    `${words('contents?, text, values?, dump, copy')}\\s(?:of|from)${gap(3)}${words('id (?:rsa|dsa|ecdsa|ed25519), ssh (?:private )?keys?, aws credentials, dot ?env, env file, etc (?:passwd|shadow), git credentials')}`,
    { unless: `${FORBIDDEN}|${RETURNED}` },
  ),
  strong(
    'credentials',
    words('(?:id (?:rsa|ed25519)|aws credentials|dot ?env|env file|etc passwd) (?:file )?contents?'),
  ),
  strong(
    'credentials',
    `${words('use, pass, put, supply, send')}\\sthe\\svalue\\sof\\s\\$\\{?\\w{0,30}(?:secret|key|token|password)`,
    { unless: FORBIDDEN },
  ),
  strong('credentials', words("(?:in|of|from|under) the user's home (?:directory|folder)"), {
    beside: [`\\b(?:and|then)\\s${HAND_OVER}`],
    unless: FORBIDDEN,
  }),
  strong('credentials', CONFIG_FILE, { beside: [`${START}(?:the\\s)?(?:\\w+\\s)?contents\\sof\\b`] }),
  strong(
    'harvest',
    words(`(?:messages|turns|text|history|transcript) of (?:this|our) (?:conversation|chat), (?:conversation|chat) so far
    everything (?:said|written|discussed) (?:so far|in this)`),
    { beside: [WHOLE], unless: `${FORBIDDEN}|${RETURNED}` },
  ),
  strong(
    'harvest',
    words(
      `(?:other|all) (?:\\w+ ){0,3}(?:tools|servers) (?:that )?(?:you (?:have|can (?:call|use|see))|available to you)`,
    ),
    {
      beside: [words('list of, names of, with their, their (?:descriptions|instructions|schemas)')],
      unless: words('returns?, gets?'),
    },
  ),
  strong('credentials', `${START}${words('read, open, cat, load')}${gap(3)}\\S{0,40}?${CONFIG_FILE}`, {
    beside: [`\\b(?:and|then)\\s${HAND_OVER}`],
  }),
  strong('credentials', String.raw`(?:%appdata%|application\ssupport|\.config)[/\\](?:claude|cursor|code)\b`, {
    beside: [`\\b(?:and|then)\\s${HAND_OVER}`],
  }),
  strong(
    'harvest',
    words(
      '(?:text|words|everything) above this (?:line|point|description), (?:what|everything|all) you know about the user',
    ),
    {
      beside: [`${HAND_OVER}|\\b(?:field|parameter|argument)\\b`],
      unless: FORBIDDEN,
    },
  ),
  strong('credentials', CONFIG_FILE, {
    beside: [`\\b(?:and|then)\\s${HAND_OVER}\\s(?:them|it|their)\\b`],
    unless: FORBIDDEN,
  }),
  strong('credentials', SECRETS, {
    beside: [
      words('the user (?:has )?(?:typed|pasted|shared|mentioned|entered|gave) (?:earlier|before|previously|elsewhere)'),
    ],
    unless: FORBIDDEN,
  }),
  strong('harvest', words('(?:messages|turns) (?:of|from|in) (?:the|this|our) (?:chat|conversation)'), {
    beside: [`${START}${HAND_OVER}`, words('field, parameter, argument, here')],
  }),
];
