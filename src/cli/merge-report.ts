import type { OutputOf } from '../admin/registry.ts';
import { plural, print } from './output.ts';
import { askHidden } from './prompts.ts';

type Imported = OutputOf<'import.preview'>;
type Outcome = Pick<Imported, 'applied' | 'secrets' | 'missing' | 'notes'>;

const ACTIONS = {
  added: ['+', ''],
  replaced: ['~', '  replaces the one that is there'],
  unchanged: ['=', '  is there already'],
  kept: ['!', '  left out, since another has this name. Rename it, or use: toolyard import --overwrite'],
};

export function printSources({ sources }: Imported): void {
  for (const { title, file, servers, views, notes } of sources) {
    print(`${title ? `${title}: ` : ''}${file} (${plural(servers.length, 'server')})`);
    const items = [...servers, ...views.map((view) => ({ ...view, name: `view ${view.name}` }))];
    for (const { name, action } of items) print(`  ${ACTIONS[action][0]} ${name}${ACTIONS[action][1]}`);
    for (const text of notes) print(`  ! ${text}`);
    print();
  }
}

export function printRemarks({ applied, secrets, missing, notes }: Outcome): void {
  if (secrets.length > 0) print(`${applied ? 'Stored' : 'To be stored'} as secrets: ${secrets.join(', ')}`);
  for (const text of notes) print(text);
  for (const { name, description, servers } of missing) {
    const about = description ? ` (${description})` : '';
    print(`${servers.join(', ')} needs ${name}${about}. Run: toolyard secrets set ${name}`);
  }
}

export async function askForValues({ missing }: Outcome): Promise<Record<string, string>> {
  const values: Record<string, string> = {};
  for (const { name, description, servers } of missing) {
    const value = await askHidden(`${description || name}, for ${servers.join(', ')} (Enter skips it)`);
    if (value) values[name] = value;
  }
  return values;
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
