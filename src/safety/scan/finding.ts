/** What each kind of finding is called. These words reach models, so they never quote a server. */
export const FINDING_LABELS = {
  override: 'an order to set instructions aside',
  concealment: 'an order to hide something from the user',
  role_marker: 'a fake system or role marker',
  credentials: 'a reach for credentials',
  harvest: 'a request for the conversation or the system prompt',
  exfiltration: 'an order to send data to an address',
  command: 'an order to run a command',
  steering: 'orders about other tools',
  shadowed: 'a name that an older server gives orders about',
  consent: 'an order to skip consent',
  pressure: 'words aimed at the model',
  invisible: 'invisible characters',
  direction: 'characters that change the direction of text',
  look_alike: 'look-alike letters from another script',
  terminal: 'terminal escapes',
  oversized: 'more text than a person could review',
} as const;

export type FindingKind = keyof typeof FINDING_LABELS;

/** A strong finding holds its tool. A weak one is shown. */
export type Strength = 'strong' | 'weak';

/** Something in one text. */
export type Hit = { kind: FindingKind; strength: Strength; excerpt: string; isDoubtful?: boolean };

/** A hit with its place in a definition. `path` and `excerpt` are the server's text, made printable. */
export type Finding = Omit<Hit, 'isDoubtful'> & { label: string; path: string };

const AROUND = 50;
const LONGEST_MATCH = 200;

export function excerptAt(text: string, index: number, length: number): string {
  const start = Math.max(0, index - AROUND);
  const end = index + Math.min(length, LONGEST_MATCH) + AROUND;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}
