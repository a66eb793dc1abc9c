import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 200;

/** The known names that `name` is most likely a slip for, best first. */
export function nearest(name: string, known: Iterable<string>, limit = 1): string[] {
  const wanted = name.slice(0, LONGEST_NAME).toLowerCase();
  const tolerance = Math.max(2, Math.floor(wanted.length / 3));
  const scored = [...known].map((candidate) => {
    const lower = candidate.toLowerCase();
    const contains = wanted.length >= 3 && lower.length >= 3 && (lower.includes(wanted) || wanted.includes(lower));
    const edits = distance(wanted, lower);
    return { candidate, edits, near: contains || edits <= tolerance };
  });
  return scored
    .filter(({ near }) => near)
    .sort((a, b) => a.edits - b.edits)
    .slice(0, limit)
    .map(({ candidate }) => candidate);
}

/** ` Did you mean "x"?`, or nothing. */
export function didYouMean(name: string, known: Iterable<string>): string {
  const [best] = nearest(name, known);
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}
