// `npm run conformance [PART...]` runs the official MCP conformance suite.
import { asClient } from './as-client.ts';
import { fixtureAlone, pairings } from './as-server.ts';

/** Each prints its lines, and says whether it passed. */
const PARTS: Record<string, () => Promise<boolean>> = {
  fixture: fixtureAlone,
  pairings,
  'legacy-client': () => asClient('legacy'),
  'modern-client': () => asClient('modern'),
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`);

for (const [name, run] of Object.entries(PARTS)) {
  if ((wanted.length === 0 || wanted.includes(name)) && !(await run())) process.exitCode = 1;
}
