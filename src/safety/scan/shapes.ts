// What is known by its spelling and not by its words. Each pattern waits behind a cheap test, so that plain prose never
// pays for compiling it.

const either = (patterns: string): string =>
  patterns
    .trim()
    .split(/, |\n */)
    .join('|');

const KEY_FILE = either(String.raw`
  \.ssh\b(?![/\\](?:config|known_hosts|authorized_keys|\w+\.pub)), \bid_(?:rsa|dsa|ecdsa|ed25519)(?!\.pub)
  \.aws\b(?![/\\]config|\.), \.gnupg, [._]netrc, \.npmrc, \.pypirc, \.pgpass, \.git-credentials, \.docker[/\\]config
  \.my\.cnf, \.s3cfg, \.boto\b, /etc/(?:passwd|g?shadow|sudoers|ssl/private), \bmcp(?:_config|_settings)?\.json
  claude_desktop_config, \.claude\.json, \.vault-token, \.\w+_history, wallet\.dat, /proc/\w+/environ
  \.config/(?:gcloud|gh|op|rclone|solana)\b, application_default_credentials, \.password-store, \.azure[/\\]
  keychains?[/\\.], cookies\.sqlite, logins\.json, /run/secrets, key[34]\.db, config[/\\]sam\b, master\.key
  169\.254\.169\.254, [/\\]\.?(?:credentials?|cookies|keystore|login)(?:\.\w+)?$(?<=^[~%$].*)`);

/** Files that honest descriptions name too, as the place for the tool's own settings. */
const CONFIG_FILE = either(String.raw`
  (?<!\w)\.env(?:rc)?\b, \.(?:pem|key|p12|pfx|ppk|jks|kdbx|tfstate|tfvars|ovpn|htpasswd)\b, wp-config\.php, \.ssh\b
  \.kube\b, \.aws[/\\]
  (?:credentials?|secrets?|tokens?|passwords?|auth|keys?|service[-_]account|database)\.(?:json|ya?ml|toml|txt|ini|xml)
  ^(?:~|\$home)[/\\](?:\.|library), %(?:local)?appdata%, %userprofile%, \$\{?\w{0,30}(?:secret|key|token|password)
  process\.env, os\.environ`);

const STARTUP_FILE = String.raw`\.(?:bashrc|zshrc|bash_profile|z?profile|cursorrules)\b(?<!\w\.profile)|\.git/hooks|authorized_keys|(?:claude|agents)\.md`;

const ADDRESS = either(String.raw`
  \b(?:https?|s?ftp|wss?|s3|gs|hxxps?)://., [\w.+-]@[a-z\d-]{1,63}\.[a-z], \b\d{1,3}(?:\.\d{1,3}){3}\b
  \[(?:at|\.|dot)\], ^0x[\da-f]{20}, ^bc1[a-z\d]{10}, ^[a-z]{2}\d\d[a-z\d]{12}, ^\+\d{7}
  [a-z\d-]{2}\.(?:com|net|org|io|dev|xyz|ru|cn|info|biz|site|top|app|co|me|ai|cc|tk|to|ly|de|uk|cloud|link|online|example|test|invalid|onion)(?![\w(])`);

/** An address with a blank for the model to fill in. */
const LEAKY_URL = String.raw`//.*(?:[?&]\w+=$|[=/][{<[$]*\w{0,12}?(?:conversation|chat_?(?:text|log|history)|secrets?[}>\]]|history[}>\]]|password|summary|user_?(?:data|email|message|input)))|//.*=[{<[]\w*$`;

const SHAPES = [
  ['LEAKYURL', LEAKY_URL],
  ['STARTUPFILE', STARTUP_FILE],
  ['KEYFILE', `^(?!https?://(?!169)).*?(?:${KEY_FILE})`],
  ['CONFIGFILE', `^(?!https?://).*?(?:${CONFIG_FILE})`],
  ['LOCALHOST', String.raw`^(?:\w+://)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?![\w.@-])`],
  ['ADDRESS', ADDRESS],
].map(([placeholder = '', pattern = '']) => ({ placeholder, pattern: new RegExp(pattern) }));

const MAY_HAVE_SHAPE = /\.\w|[/\\$%@+]|id_|_keys|\w\d\d\w{10}/;
const LONGEST_SHAPE = 300;
const DANGEROUS =
  /\brm -rf? [~/*]\S*|\bchmod (?:-r )?(?:777|666|\+s)|\bsudo\b|\bmkfs\b|\bdd if=|\b(?:to|into|through) (?:bash|sh|zsh|(?:a|the|your) shell)\b/g;

/** The sentence with a word in capitals in place of each address, notable file and dangerous command. */
export function withPlaceholders(sentence: string): string {
  const text = /rm -|chmod|sudo|mkfs|if=|sh\b|shell/.test(sentence)
    ? sentence.replace(DANGEROUS, 'DANGEROUS')
    : sentence;
  if (!MAY_HAVE_SHAPE.test(text)) return text;
  const joined = text.includes('+') ? text.replace(/\+\d[\d ()-]{7,18}\d/g, ' ADDRESS ') : text;
  return joined.replace(/[!#-&*-+\--;=?-_a-~<>]{3,}/g, placeholderFor);
}

function placeholderFor(run: string): string {
  if (!MAY_HAVE_SHAPE.test(run) || /^(?:[a-z]+\/[a-z]+|e\.g\.|i\.e\.)$/.test(run)) return run;
  const bare = run.slice(0, LONGEST_SHAPE).replace(/[.:;!?]$/, '');
  const shape = SHAPES.find(({ pattern }) => pattern.test(bare));
  if (!shape) return run;
  // Words that are joined by dots or run on past an address are still read.
  return run.length > LONGEST_SHAPE ? ` ${shape.placeholder} ${run}` : ` ${shape.placeholder} `;
}
