import type { Applied } from '../admin/config/edit.ts';
import type { Difference, Preview } from '../admin/config/preview.ts';
import { printableLines } from '../safety/printable.ts';
import { plural, print, styled } from './output.ts';

const COLOURS = { '+': 'green', '-': 'red', '@': 'dim' } as const;
const MOST_NAMES = 12;

export function printDifference({ diff, changes }: Difference): void {
  if (changes.length === 0) return print('No change.');
  for (const line of printableLines(diff).trimEnd().split('\n')) {
    const colour = COLOURS[line[0] as keyof typeof COLOURS];
    process.stdout.write(`${colour ? styled(colour, line) : line}\n`);
  }
}

export function printPreview(preview: Preview): void {
  printDifference(preview);
  if (preview.changes.length === 0) return;
  const { started, restarted, stopped } = preview.servers;
  const lines = [
    ...listed('Servers that start:', started),
    ...listed('Servers that restart:', restarted),
    ...listed('Servers that stop:', stopped),
    ...preview.views.flatMap((view) => [
      `View ${view.name}${view.kind === 'changed' ? '' : ` is ${view.kind}`}: ${plural(view.tools, 'tool')}`,
      ...listed('  +', view.added),
      ...listed('  -', view.removed),
      ...listed('  ~', view.changed),
      ...listed('  ? the tools of these are known once they start:', view.unknown_servers),
      ...view.warnings.map((warning) => `  ! ${warning}`),
    ]),
  ];
  print(`\n${lines.join('\n') || "No view's tools change."}`);
}

export function printApplied({ revision, changed, summary }: Applied): void {
  print(changed ? `Revision ${revision}: ${summary}.` : `No change. The workspace stays at revision ${revision}.`);
}

function listed(label: string, names: string[]): string[] {
  const more = names.length > MOST_NAMES ? `, and ${names.length - MOST_NAMES} more (--json lists all)` : '';
  return names.length === 0 ? [] : [`${label} ${names.slice(0, MOST_NAMES).join(', ')}${more}`];
}
