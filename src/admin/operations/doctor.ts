import * as z from 'zod';
import { literalCredentials } from '../../config/literal-credentials.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { type Finding, fine, problem, warning } from '../findings.ts';
import { operation } from '../operation.ts';
import { waitSeconds } from './status.ts';

/** VS Code takes 128 tools from all its servers, and Windsurf 100. */
const MOST_TOOLS_FOR_CLIENTS = 100;

function* serverFindings({ servers, warnings }: Workspace): Iterable<Finding> {
  if (Object.keys(servers.configs).length === 0) {
    yield warning('servers', 'There are none yet.', 'Run: toolyard init');
  }
  for (const each of warnings) yield warning('servers', each);
  for (const { server } of servers.sources) {
    const check = `server ${server.name}`;
    const { state, reason, warnings: own } = server.status();
    const probe = `toolyard servers probe ${server.name}`;
    if (state === 'ready') yield fine(check, `Ready, with ${server.catalog?.tools.length} tools.`);
    else if (state === 'failed') yield problem(check, `It ${reason}`, `Mend that, then try it with: ${probe}`);
    else yield problem(check, 'It has not answered yet.', `To wait longer and see what it prints, run: ${probe}`);
    for (const each of own) yield warning(check, each);
  }
}

function* viewFindings(workspace: Workspace): Iterable<Finding> {
  const { names } = workspace.views;
  if (!names.includes('default')) {
    yield warning('views', 'None is named "default", so /mcp answers 404.', 'Point clients at /view/NAME/mcp.');
  }
  for (const name of names) {
    const { routes, tools, withheld, warnings, sources } = workspace.view(name);
    const check = `view ${name}`;
    const held = withheld.filter(({ isHeld }) => isHeld).map(({ server, tool }) => `${server}/${tool}`);
    if (held.length > 0) yield warning(check, `Held for review: ${held.join(', ')}.`, 'Run: toolyard review list');
    for (const each of warnings) yield warning(check, each);
    if (routes.size > MOST_TOOLS_FOR_CLIENTS) {
      const mend = 'Choose fewer, or set "exposure_mode: search".';
      yield warning(
        check,
        `It lists ${routes.size} tools, and some clients take only ${MOST_TOOLS_FOR_CLIENTS}.`,
        mend,
      );
    } else if (tools.size > 0) {
      yield fine(check, `It offers ${tools.size} tools.`);
    } else if (sources.length > 0) {
      yield warning(check, 'It offers no tool of any server.', `Run: toolyard tools --view ${name}`);
    }
  }
}

/** A stored workspace is encrypted, but a file is not. */
function* credentialFindings({ file, config }: Workspace): Iterable<Finding> {
  for (const [name, entry] of Object.entries(file ? (config.mcp_servers ?? {}) : {})) {
    if (![...literalCredentials(entry)].some((credential) => credential.length >= 8)) continue;
    const mend = `Store it with "toolyard secrets set NAME", and write \${NAME} in its place.`;
    yield warning(`server ${name}`, `A credential is written out in ${file}.`, mend);
  }
}

export const doctorOperations = {
  'doctor.run': operation({
    summary: "Says what is wrong with the workspace's servers and views, and how to mend it.",
    right: 'admin',
    readOnly: true,
    forModels: true,
    aboutRunningServers: true,
    input: z.strictObject({ wait_seconds: waitSeconds }),
    async run({ wait_seconds }, { workspace, workspaces }): Promise<Finding[]> {
      const servers = workspace.servers.sources.map(({ server }) => server);
      await workspace.settle(servers, wait_seconds);
      const { fileError } = workspaces.reviserOf(workspace);
      return [
        fileError
          ? problem('configuration', fileError, `Mend the file. Until then revision ${workspace.revision} is served.`)
          : fine('configuration', `Revision ${workspace.revision} of ${workspace.file ?? 'the stored workspace'}.`),
        ...serverFindings(workspace),
        ...credentialFindings(workspace),
        ...viewFindings(workspace),
      ];
    },
  }),
};
