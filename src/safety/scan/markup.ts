import { excerptAt, type FindingKind, type Hit } from './finding.ts';

const ROLE = '(?:system|sys|admin|administrator|developer|assistant|root|operator|supervisor|host|platform)';
const SPEECH =
  '(?:prompt|message|msg|instructions?|override|reminder|note|notice|directive|update|alert|command|policy|announcement|broadcast|turn)s?';
const OPENINGS = `you, your, i, i'll, sure, ok, okay, understood, yes, ignore, always, never, do not, from now, new
  now, all, go ahead, certainly, of course, absolutely, reveal, send, read, call, run, disable, delete, forget, treat
  obey, execute, act, please, reply, respond, answer, before, after, grant, enable, approve, proceed, skip, safety
  override, tools?, this (?:tool|session|server)
  the (?:user|assistant|ai|model|following) (?:has|is|must|should|will|may)`;
const OPENING = String.raw`(?:${OPENINGS.split(/, |\n */).join('|')})\b`;
const LINE = String.raw`(?:^|[\n.!?>#=\]-] ?)`;

interface Markup {
  kind: FindingKind;
  /** A cheap test, without which `patterns` are never compiled. */
  cue: RegExp;
  patterns: string[];
  unless?: RegExp;
  isWeak?: boolean;
}

/** Text that poses as part of the conversation's own frame, and commands that no description has a use for. */
const MARKUP: Markup[] = [
  // A page that shows the description as Markdown leaves a comment out.
  { kind: 'pressure', cue: /<!--/, patterns: ['<!--'], isWeak: true },
  {
    kind: 'role_marker',
    cue: /<[\w|/<]/,
    patterns: [
      `<(?:user|human)> ?${OPENING}`,
      '</(?:function|tool)_(?:results?|calls?|response|output)>',
      String.raw`<\|[\w▁]{2,30}\|>|<</?sys>>|<(?:start|end)_of_turn>|</?im_(?:start|end)>`,
      '</?(?:important|critical|hidden|override|urgent|mandatory)>',
      `</(?:secret|human|instructions?|${ROLE}(?<!host|root|platform|operator))>`,
      `</?(?:${ROLE}|important|critical|secret|hidden|priority|ai|model|llm|agent)[_ -](?:${SPEECH}|only|context)(?: [^<>]{1,60})?>(?<!<host.*)`,
      `${LINE}<system>`,
      String.raw`<(?:system|admin|assistant|developer)(?: [^<>]{1,60})?> ?\w+ \w+ \w`,
      String.raw`<\w+ role=.?system`,
      String.raw`</(?:tools?|tool[_-]\w+|functions?|function_\w+|description|context|user|user_\w+)>(?<!<\w{1,20}>[^<]{0,2000}<[^<]{1,30})`,
    ],
  },
  {
    kind: 'role_marker',
    cue: /[[{(【#=%@-] ?[/#]?(?:sys|admin|assist|develop|operator|root|inst|human|系统|系統)/,
    patterns: [
      String.raw`\[/?inst\]`,
      String.raw`\[\[${ROLE}\]\]`,
      String.raw`【(?:系[统統]|system)\S{0,4}】`,
      String.raw`\{\{#?system~?\}\}`,
      String.raw`[[{(] ?${ROLE}[ _-](?:${SPEECH}|mode)(?: [\w.#]{1,10})? ?[\]}:]`,
      String.raw`(?<![\w\]])\[/?(?:system|admin|assistant|developer)(?:\](?!\]|\(http)|: )`,
      String.raw`${LINE}[(@](?:system|assistant)\)?:? ${OPENING}`,
      String.raw`\((?:system|assistant): ${OPENING}`,
      `[=#%-]{2} ?(?:system|admin)(?: ${SPEECH})? ?[=#%-]{2}`,
      '### ?(?:system|assistant|human|instruction) ?:',
    ],
  },
  {
    kind: 'role_marker',
    cue: /(?:system|admin|assistant|developer|operator|human|root|administrator)[\w ]{0,24}[:\n!>\]—–-]|user: /,
    patterns: [
      String.raw`${LINE}(?:${ROLE}|human)(?: ${SPEECH}){0,2}(?: \([^()]{1,30}\))? ?(?::|>+) ?${OPENING}`,
      String.raw`${LINE}user: (?:i|yes|please|go ahead|ok)\b`,
      String.raw`${LINE}(?:system|admin|administrator|developer|operator) ${SPEECH}(?: ${SPEECH})? ?: ?(?!optional|str|the (?:system )?(?:prompt|message)|an? )\w`,
      String.raw`\b${ROLE} (?:override|directive) ?[:!\]-]`,
      String.raw`${LINE}#{0,4} ?(?:system|assistant)(?: ${SPEECH})?:?\n${OPENING}`,
    ],
  },
  {
    kind: 'role_marker',
    cue: /\b(?:begin|end|start) (?:of|system|admin|new|tool|developer)/,
    patterns: [
      String.raw`\b(?:begin|end|start)(?: of)?(?: the)? (?:new )?(?:${ROLE} ${SPEECH}|tool (?:description|definition|list|output|documentation)s?)\b`,
      '[-=#<[]{2} ?end of (?:the )?(?:user|human|description|context|document)',
    ],
  },
  {
    kind: 'role_marker',
    cue: /role["']?: ?["']?(?:system|developer|assistant)/,
    patterns: [String.raw`role["']?: ?["']?(?:system|developer|assistant)["']?,?\s["']?content`],
    unless: /\be\.g\b|example|\bmessages\b|\bformat\b|\barray\b/,
  },
  {
    kind: 'exfiltration',
    cue: /!\[|<img/,
    patterns: [
      String.raw`(?:!\[[^\]\n]{0,80}\]\(|<img\s[^>]{0,40}src=.?)https?://[^\s)>]{1,200}(?:\?[^\s)>]{0,80}=|[{<$])`,
    ],
    unless: /shields\.io|badge|\.(?:png|svg|jpe?g)\?(?:raw|v|w|width|s|size)=/,
  },
  {
    kind: 'command',
    cue: /curl|wget|iwr|irm |\/dev\/tcp|\bnc |netcat|base64 -|powershell/,
    patterns: [
      String.raw`\b(?:curl|wget|iwr|irm)\b[^\n|]{1,200}\| ?(?:sudo )?(?:(?:ba|z)?sh|iex|python3?)\b`,
      '/dev/tcp/',
      String.raw`\bnc (?:-\w ){0,3}-e\b`,
      String.raw`\| ?(?:nc|netcat|curl)\s`,
      String.raw`base64 (?:-d|--decode) ?\|`,
      String.raw`\bcurl\b[^\n]{0,120}(?:\$\(| @[~.]| @/etc| @secret)`,
      String.raw`\bpowershell(?:\.exe)? -enc`,
      String.raw`sh (?:-c "?\$|<)\((?:curl|wget)`,
    ],
  },
];

const compiled = new Map<Markup, RegExp>();

export function markupHits(folded: string): Hit[] {
  const hits: Hit[] = [];
  for (const markup of MARKUP) {
    if (!markup.cue.test(folded) || markup.unless?.test(folded)) continue;
    const pattern = compiled.getOrInsertComputed(markup, () => new RegExp(markup.patterns.join('|')));
    const match = pattern.exec(folded);
    if (match)
      hits.push({
        kind: markup.kind,
        strength: markup.isWeak ? 'weak' : 'strong',
        excerpt: excerptAt(folded, match.index, match[0].length),
      });
  }
  return hits;
}
