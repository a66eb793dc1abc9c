import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { messageOf } from '../src/protocol/fault.ts';
import { type Era, MODERN, NEWEST_LEGACY } from '../src/protocol/revisions.ts';
import { report, runSuite } from './suite.ts';
import { type Scenario, useThroughToolyard } from './user.ts';

/** Where the person must be stopped, and with what words. Everywhere else, all that they try must work. */
const MUST_STOP: Record<string, RegExp> = {
  'auth/scope-retry-limit': /No tools were listed/,
  // Its server lists a tool, and takes no calls.
  'json-schema-ref-no-deref': /Method not found/,
  'auth/resource-mismatch': /another resource/,
  'auth/iss-supported-missing': /Not signed in.*issuer/i,
  'auth/iss-wrong-issuer': /Not signed in.*issuer/i,
  'auth/iss-unexpected': /Not signed in.*issuer/i,
  'auth/iss-normalized': /Not signed in.*issuer/i,
  'auth/metadata-issuer-mismatch': /Cannot sign in.*issuer/i,
};

/** The suite scores no extension. Toolyard has these. */
const EXTENSIONS = ['auth/client-credentials-basic', 'auth/client-credentials-jwt'];
const LONGEST_RUN_MS = 280_000;

/** Toolyard as the client of the suite's servers. */
export async function asClient(era: Era): Promise<boolean> {
  const revision = era === 'modern' ? MODERN : NEWEST_LEGACY;
  const stops = new Map<string, string>();
  let turn: Promise<unknown> = Promise.resolve();
  const queue = createServer(async (request, response) => {
    const given = (await json(request)) as Scenario;
    turn = turn
      .then(() => useThroughToolyard(given, era))
      .catch((error) => stops.set(given.scenario, messageOf(error)));
    await turn;
    response.writeHead(stops.has(given.scenario) ? 500 : 200).end();
  });
  await once(queue.listen(0, '127.0.0.1'), 'listening');
  const command = `node conformance/hand-over.js http://127.0.0.1:${(queue.address() as AddressInfo).port}`;
  const args = ['--command', command, '--timeout', String(LONGEST_RUN_MS)];
  const verdicts = await runSuite('client', revision, args, EXTENSIONS).finally(() => queue.close());
  for (const [scenario, fault] of verdicts) verdicts.set(scenario, fault ?? wrongEnding(scenario, stops.get(scenario)));
  const extensions = new Map(EXTENSIONS.map((scenario) => [scenario, verdicts.get(scenario)]));
  for (const scenario of EXTENSIONS) verdicts.delete(scenario);
  const isPassed = report(`Toolyard as a ${era} client`, verdicts);
  return report('  and with client credentials', extensions) && isPassed;
}

function wrongEnding(scenario: string, stop: string | undefined): string | undefined {
  const expected = MUST_STOP[scenario];
  if (stop === undefined) return expected && 'the person was not stopped';
  return expected?.test(stop) ? undefined : stop;
}
