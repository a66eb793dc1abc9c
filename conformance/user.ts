import { type CallToolResult, Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { type Era, MODERN } from '../src/protocol/revisions.ts';
import { BIN, Yard } from '../test/support/yard.ts';

/** What the suite tells a client about one scenario. */
export interface Scenario {
  scenario: string;
  url: string;
  client_id?: string;
  client_secret?: string;
  private_key_pem?: string;
  toolCalls?: ToolCall[];
}

interface ToolCall {
  name: string;
  arguments: Record<string, unknown>;
}

/** The suite expects this very address as a client id, and never fetches it. */
const CLIENT_METADATA_URL = 'https://conformance-test.local/client-metadata.json';
const SAMPLES: Record<string, unknown> = { string: 'text', number: 2, integer: 2, boolean: true };
const MOST_SIGN_INS = 5;
const SIGN_IN = { name: 'suite_sign_in', arguments: {} };

/** Only what a user would have to write: the address, and a client if they were given one. */
function entryOf({ scenario, url, client_id, client_secret, private_key_pem }: Scenario): object {
  const grant = scenario.startsWith('auth/client-credentials') ? 'client_credentials' : undefined;
  if (client_id) return { url, oauth: { grant, client_id, client_secret, private_key: private_key_pem } };
  return scenario === 'auth/basic-cimd' ? { url, oauth: { client_metadata_url: CLIENT_METADATA_URL } } : { url };
}

/**
 * Acts as a person whose client reaches the scenario's server through `toolyard stdio`: uses all that is listed,
 * accepts each form as it comes, and opens each sign-in link. Throws what stopped them.
 */
export async function useThroughToolyard(scenario: Scenario, era: Era): Promise<void> {
  const yard = new Yard({
    mcp_servers: { suite: { ...entryOf(scenario), prefix: '' } },
    output_cache: { enabled: false },
  });
  const negotiation = era === 'modern' ? { versionNegotiation: { mode: { pin: MODERN } } } : {};
  const capabilities = { elicitation: { form: { applyDefaults: true } } };
  const client = new Client({ name: 'person', version: '1' }, { capabilities, ...negotiation });
  client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: {} }));
  const launch = {
    command: process.execPath,
    args: [BIN, 'stdio', ...yard.workspaceArgs],
    env: yard.env as Record<string, string>,
  };
  try {
    await client.connect(new StdioClientTransport({ ...launch, stderr: 'ignore' }));
    const calls = await callsOnOffer(client);
    for (const call of scenario.toolCalls ?? calls) await callWithSignIn(client, call);
    for (const { uri } of (await client.listResources()).resources) await client.readResource({ uri });
    for (const { name } of (await client.listPrompts()).prompts) await client.getPrompt({ name });
  } finally {
    await client.close();
    await yard.close();
  }
}

async function callsOnOffer(client: Client): Promise<ToolCall[]> {
  const listed = async () => (await client.listTools(undefined, { cacheMode: 'refresh' })).tools;
  let tools = await listed();
  let signIns = 0;
  for (; tools.some(({ name }) => name === SIGN_IN.name); tools = await listed()) {
    if (++signIns > MOST_SIGN_INS) throw new Error('It asks for a sign-in without end');
    await open(await client.callTool(SIGN_IN));
  }
  if (signIns > 0 && tools.length === 0) throw new Error('No tools were listed after signing in');
  return tools.map(({ name, inputSchema: { required = [], properties = {} } }) => ({
    name,
    arguments: Object.fromEntries(
      required.map((key) => [key, SAMPLES[String((properties[key] as { type?: string }).type)]]),
    ),
  }));
}

async function callWithSignIn(client: Client, call: ToolCall): Promise<void> {
  for (let signIns = 0; signIns <= MOST_SIGN_INS; signIns++) {
    const result = await client.callTool(call);
    if (!result.isError) return;
    await open(result);
  }
  throw new Error('It asks for a sign-in without end');
}

async function open({ content: [first] }: CallToolResult): Promise<void> {
  const said = first?.type === 'text' ? first.text : '';
  const link = /open this link.*(http:\S+)/.exec(said)?.[1];
  if (!link) throw new Error(said);
  const page = await fetch(link);
  if (!page.ok)
    throw new Error(
      /<h1>.*/s
        .exec(await page.text())?.[0]
        .replace(/<.*?>/g, ' ')
        .trim(),
    );
}
