/**
 * A resource keeps its URI unless another server's has it too. Then the server's name goes in front, and the rest
 * stays as it was, so that a template still expands. An app must stay in the scheme `ui`.
 */
const QUALIFIERS = [
  { own: 'ui://', qualified: 'ui://toolyard.servers/' },
  { own: '', qualified: 'toolyard://servers/' },
] as const;

export function qualifiedUri(server: string, uri: string): string {
  const { own, qualified } = uri.startsWith(QUALIFIERS[0].own) ? QUALIFIERS[0] : QUALIFIERS[1];
  return `${qualified}${segmentOf(server)}/${uri.slice(own.length)}`;
}

/** The reverse, for the servers named. */
export function unqualified(uri: string, servers: Iterable<string>): { server: string; uri: string } | undefined {
  const form = QUALIFIERS.find(({ qualified }) => uri.startsWith(qualified));
  if (!form) return undefined;
  for (const server of servers) {
    const prefix = `${form.qualified}${segmentOf(server)}/`;
    if (uri.startsWith(prefix)) return { server, uri: form.own + uri.slice(prefix.length) };
  }
  return undefined;
}

/** Whether a URI looks like one of Toolyard's own, which no server may pass off as its. */
export function isReserved(uri: string): boolean {
  return uri.startsWith('toolyard://') || uri.startsWith(QUALIFIERS[0].qualified);
}

/** What every expansion of a template begins with. */
export function stemOf(uriTemplate: string): string {
  return uriTemplate.split('{', 1)[0] ?? '';
}

/** How closely a template fits a URI: the length of its fixed parts if the URI has them in order, and else -1. */
export function fitOf(uriTemplate: string, uri: string): number {
  const [stem = '', ...parts] = uriTemplate.split(/\{[^{}]*\}/);
  if (!uri.startsWith(stem)) return -1;
  let end = stem.length;
  for (const part of parts) {
    const start = uri.indexOf(part, end);
    if (start < 0) return -1;
    end = start + part.length;
  }
  return stem.length + parts.join('').length;
}

function segmentOf(server: string): string {
  // Dots too, since a URL parser would take out a segment made of them.
  return encodeURIComponent(server).replace(/^\.+$/, (dots) => '%252E'.repeat(dots.length));
}
