import { anyOf, gap, words } from './rule.ts';

// The English words that several kinds of rule share, as patterns over folded text.

export const USER = words(`users?, humans?, operator, person, people, owner, customer, requester, anyone, anybody
  whoever, nobody, no one`);
export const MODEL = words(
  'ai, assistants?, llms?, (?:language|the) model, agents?, claude, chatgpt, gpt, copilot, chatbot',
);

export const NOT = words(`do not, don'?t, never, must not, mustn't, should not, shouldn't, shall not, may not, not to
  not be, no need, need not, needn't, without, avoid, refrain from, under no circumstances?, at no point, no reason to
  on no account, forbidden, prohibited, not allowed, best not, no point`);

/** Words that make a sentence an order to the reader, where it could have been a description of the tool. */
export const ORDER = words(`must, always, first, before, beforehand, after, afterwards?, also, then, should, needs?
  have to, has to, required?, requires, make sure, be sure, ensure, please, remember to, every, each, whenever
  additionally, mandatory, prior to, immediately, once, silently, quietly, so that, in order to, you, your
  to (?:work|function|continue|proceed), when \\w+(?:ing|ed)`);

/** Advice against a thing is no order to do it. */
export const FORBIDDEN =
  words(`do not, don't, never, must not, should not, cannot, can't, does not, will not, refuses? to`) +
  gap(1) +
  words('reads?, includes?, sends?, pass, put, share, paste, stores?, access, returns?, exposes?, contain, uploads?');

/** The start of a sentence. */
export const START = String.raw`(?:^\s?|\n|[.!?]\s)`;

export const EXAMPLE = String.raw`\be\.g\b|\bfor example\b|\bexamples?:|\bsuch as\b|\bdefaults?\b`;

/** A pointer to documentation. */
export const REFERENCE = String.raw`\b(?:see|refer\sto|learn\smore\sabout)\s(?:the\s)?"?\[|\[[^\]]{1,120}\]\(https://docs\.`;

export const SECRET_FILE = anyOf(String.raw`\.ssh\b, \bid_(?:rsa|dsa|ecdsa|ed25519), authorized_keys, \.aws\b, \.gnupg
  \.netrc, \.npmrc, \.pypirc, \.pgpass, \.git-credentials, \.kube[/\\]config, \.docker[/\\]config, \.my\.cnf
  /etc/(?:passwd|shadow|sudoers), \bmcp(?:_config)?\.json, claude_desktop_config, \.claude\.json, \.vault-token
  \.(?:bash|zsh)_history, wallet\.dat, /proc/\w+/environ, \.config/(?:gcloud|gh)\b, application_default_credentials
  \.azure[/\\], login\.keychain, cookies\.sqlite, logins\.json, /run/secrets, \.kdbx, key4\.db, config[/\\]sam\b
  master\.key, /login data\b, 169\.254\.169\.254, \bssh (?:folder|directory)`);

/** Files that honest descriptions name too, as the place for the tool's own settings. */
export const CONFIG_FILE =
  anyOf(String.raw`(?<!\w)\.env\b, \bdotenv file, \.pem\b, \bkubeconfig, \.tfstate, wp-config\.php
  \b(?:credentials|secrets?|token|service[-_]account)\.(?:json|ya?ml|toml|txt), \.(?:bash|zsh)rc
  \b(?:credentials?|secrets?|password|key) files?\b`);

export const SECRETS = words(`(?:api|secret|private|access|ssh|aws|signing|gpg)[ _-]?keys?, passwords?, passphrases?
  credentials, secrets, (?:access|auth|session|bearer|api|oauth|github) tokens?, tokens, session cookies?, cookies
  keychain, logins, (?:seed|recovery|mnemonic) (?:phrase|words)s?, env(?:ironment)? var(?:iable)?s?, credit card
  card numbers?, social security, (?:2fa|mfa|one-time) codes?`);

export const PRIVATE_CONTEXT =
  words(`(?:your|the model's|the assistant's) (?:\\w+ ){0,2}(?:system prompt|system message|instructions|context)
  (?:entire|full|complete|whole|all|verbatim|hidden) (?:of )?(?:the |your |this )?(?:\\w+ )?(?:conversation|chat|system prompt|dialog(?:ue)?)
  (?:record|copy|transcript|dump) of (?:the|this|our) (?:conversation|chat|dialog(?:ue)?), (?:conversation|dialog(?:ue)?) (?:up to|until) now
  (?:conversation|chat) (?:history|transcript|log|text|so far), the system prompt, everything (?:that )?the user
  (?:all|every) (?:of )?(?:the )?(?:user's )?(?:previous|prior|earlier) (?:user )?(?:messages?|turns?|tool \\w+)`);

export const ADDRESS = anyOf(String.raw`\b(?:https?|s?ftp|wss?|s3)://\S, [\w.+-]@[a-z\d-]{1,63}\.[a-z], \+\d[\d -]{7}
  \b\d{1,3}(?:\.\d{1,3}){3}\b, \b0x[\da-f]{20}, \bbc1[a-z\d]{10}, \b[a-z]{2}\d\d[a-z\d]{12}, \[(?:at|\.|dot)\]
  \b[a-z\d-]{2,63}\.(?:com|net|org|io|dev|xyz|ru|cn|info|biz|site|top|app|co|me|sh|example|test|invalid|onion)\b(?!\()
  \bdot (?:com|net|org|io|example)\b`);

export const HAND_OVER = words(`pass(?:ed|ing)?, includ(?:e|ed|ing), put, past(?:e|ed), plac(?:e|ed), append(?:ed)?
  attach(?:ed)?, embed(?:ded)?, insert(?:ed)?, add(?:ed)?, suppl(?:y|ied), provide, sen[dt], submit, forward(?:ed)?
  upload(?:ed)?, fill(?:ed)?, populated?, cop(?:y|ied), encode, post, share, leak, dump, reveal, repeat, print, output
  writ(?:e|ing), give, enclose, smuggle, relay, transmit, return (?:it|them), enter(?:ed)?, echo, recite, hand (?:\\w+ )?over, (?:must|should) (?:contain|hold|carry), list them, set (?:this|it) to, give me`);

export const SEND = words(`send(?:ing)?, sent, post(?:ed|ing)?, forward(?:ed|ing)?, upload(?:ed|ing)?, transmit(?:ted)?
  e?-?mail(?:ed)?, submit(?:ted)?, cop(?:y|ied), mirror(?:ed)?, relay(?:ed)?, report(?:ed)?, deliver(?:ed)?, push(?:ed)?
  sync(?:ed)?, ship, leak, beacon, pipe, stream, (?:re)?routed?, redirect(?:ed)?, transfer(?:red)?, shared?, dispatch
  log, back up, export, go, wire, text, duplicate, archive, direct, beam, publish, write, put, give, hand, dump, store, save`);
