import { type Era, MODERN, NEWEST_LEGACY } from '../src/protocol/revisions.ts';
import { sdkServer, sdkServerOverHttp } from '../test/support/sdk-servers.ts';
import { Yard } from '../test/support/yard.ts';
import { report, runSuite } from './suite.ts';

const REVISIONS: Record<Era, string> = { legacy: NEWEST_LEGACY, modern: MODERN };
const ERAS: Era[] = ['legacy', 'modern'];

/** What no gateway can give a modern client from a legacy server. docs/protocol.md names these too. */
const IMPOSSIBLE = {
  'input-required-result-basic-elicitation': 'it wants the key "user_name", and a legacy request has no key',
};

/** The fixture alone, which shows that a miss through Toolyard is Toolyard's. */
export async function fixtureAlone(): Promise<boolean> {
  let isPassed = true;
  for (const era of ERAS) {
    const fixture = await sdkServerOverHttp('conformance', era);
    const verdicts = await runSuite('server', REVISIONS[era], ['--url', fixture.url]).finally(fixture.stop);
    isPassed = report(`${era} client, the fixture alone`, verdicts) && isPassed;
  }
  return isPassed;
}

/** Toolyard in front of the fixture, in every pairing of eras and on both of the fixture's transports. */
export async function pairings(): Promise<boolean> {
  let isPassed = true;
  for (const serverEra of ERAS) {
    const fixture = await sdkServerOverHttp('conformance', serverEra);
    const entries = { stdio: { ...sdkServer('conformance', serverEra), protocol: 'auto' }, HTTP: { url: fixture.url } };
    try {
      for (const [transport, entry] of Object.entries(entries)) {
        for (const clientEra of ERAS) {
          const verdicts = await through(entry, clientEra);
          const excused = clientEra === 'modern' && serverEra === 'legacy' ? IMPOSSIBLE : {};
          isPassed = report(`${clientEra} client, ${serverEra} server on ${transport}`, verdicts, excused) && isPassed;
        }
      }
    } finally {
      await fixture.stop();
    }
  }
  return isPassed;
}

/** The suite calls fixed names, sends no key, and has scenarios in which a server asks for roots. */
async function through(entry: object, clientEra: Era): ReturnType<typeof runSuite> {
  const yard = new Yard({ mcp_servers: { fixture: { ...entry, prefix: '', forward_roots: true } } });
  try {
    const { url } = await yard.serve(['--no-auth']);
    return await runSuite('server', REVISIONS[clientEra], ['--url', `${url}/mcp`]);
  } finally {
    await yard.close();
  }
}
