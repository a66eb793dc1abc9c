import * as z from 'zod';
import type { Json } from '../protocol/json.ts';
import { chatSchema } from './chat.ts';
import { embeddingsSchema } from './embeddings.ts';
import { hooksSchema } from './hooks.ts';
import { type Limits, limitsSchema, seconds } from './limits.ts';
import type { LoadedProvider } from './provider-files.ts';

const text = z.string();
const flag = z.boolean();
const names = z.array(text);
const json = z.unknown() as z.ZodType<Json>;

/** YAML reads `name:` with nothing after it as null, which here means "with no settings". */
const orEmpty = <T extends z.ZodType>(schema: T) => z.preprocess((value) => value ?? {}, schema);

const exposedName = text.regex(/^[\w-]{1,64}$/, 'must be 1 to 64 characters from A-Z, a-z, 0-9, "_" and "-"');
const serverName = text.regex(/^[^\p{C}]{1,100}$/u, 'must be 1 to 100 printable characters');
const viewName = text.regex(/^\w[\w-]{0,39}$/, 'must be 1 to 40 characters from A-Z, a-z, 0-9, "_" and "-"');
const riskLevel = z.enum(['L1', 'L2', 'L3', 'L4', 'L5']);

const rateLimit = z.strictObject({
  calls: z.int().positive().describe('How many calls one principal may make.'),
  per_seconds: seconds.describe('The period that they are counted over.'),
});

const outputCache = z
  .strictObject({
    enabled: flag.describe('Whether large results become previews. Default: true.'),
    max_inline_tokens: z
      .int()
      .positive()
      .describe('The largest result sent whole, at 4 characters each. Default: 8000.'),
    max_line_chars: z.int().positive().describe('Where lines are cut in a preview. Default: 1200.'),
    ttl_seconds: seconds.describe('How long the whole result is kept. Default: 3600.'),
  })
  .partial();

const outputCacheOverride = z.union([flag, outputCache]);

const parameter = z
  .strictObject({
    rename: text.min(1).describe('The name that callers use.'),
    description: text.describe('Replaces its description.'),
    default: json.describe('Sent when the caller gives none. Makes a visible parameter optional.'),
    hidden: flag.describe('Takes it out of the schema. No caller can set it.'),
  })
  .partial();

const tool = z
  .strictObject({
    name: exposedName.describe('Replaces the whole exposed name.'),
    description: text.describe("Replaces the description. `{original}` inserts the server's own."),
    enabled: flag.describe('`false` hides the tool.'),
    aliases: z
      .array(z.strictObject({ name: exposedName, description: text.optional() }))
      .describe('More names for the same tool, each with its own description.'),
    parameters: z.record(text, orEmpty(parameter)).describe("Changes to parameters, by the server's names for them."),
    require_approval: flag.describe('A person approves each call.'),
    risk: riskLevel.describe("An admin's own level for the tool."),
    rate_limit: rateLimit.describe('A limit on calls to this tool.'),
    cache_output: outputCacheOverride.describe('Overrides `output_cache` for this tool.'),
  })
  .partial();

/** Tools by name or pattern. A plain list of names is short for the same with no settings. */
const toolTable = z.preprocess(
  (value) => (Array.isArray(value) && value.every((name) => typeof name === 'string') ? tableOf(value) : value),
  z.record(text, orEmpty(tool)),
);

function tableOf(toolNames: string[]): Record<string, object> {
  return Object.fromEntries(toolNames.map((name) => [name, {}]));
}

const oauth = z
  .strictObject({
    grant: z.enum(['authorization_code', 'client_credentials']).describe('Default: `authorization_code`.'),
    client_id: text.describe('A client registered with the server. Without it, Toolyard registers itself.'),
    client_secret: text.describe("That client's secret."),
    private_key: text.describe("A key in PEM that signs that client's requests, in place of a secret."),
    client_metadata_url: text.describe('A client metadata document to introduce Toolyard by.'),
    scopes: names.describe('The scopes to ask for.'),
    issuer: text.describe('The one authorization server to use. Default: the one that the server names.'),
    callback_port: z.int().min(1).max(65_535).describe('Where `login` and `stdio` wait for the browser. Default: any.'),
  })
  .partial();

const server = z
  .strictObject({
    command: text.min(1).describe('A program that speaks MCP on stdin and stdout. No shell is involved.'),
    args: names.describe("The program's arguments."),
    env: z.record(text, text).describe("Variables added to the program's clean environment."),
    cwd: text.describe("The program's working folder. Default: the configuration file's."),
    url: text.min(1).describe('The address of a remote server.'),
    headers: z.record(text, text).describe('Headers sent with each request.'),
    oauth: z.union([flag, oauth]).describe('Sign in to the server with OAuth. Default: when it asks for that.'),
    transport: z.enum(['http', 'sse']).describe('Detected when absent.'),
    provider: z.record(text, json).describe("A provider file's content, inline."),
    description: text.describe('A note for people.'),
    enabled: flag.describe('`false` keeps the entry without running it.'),
    prefix: text
      .regex(/^[\w-]{0,32}$/, 'must be at most 32 characters from A-Z, a-z, 0-9, "_" and "-"')
      .describe("Goes before each tool's name. Default: the server's name and `_`."),
    protocol: z.enum(['auto', 'legacy', 'modern']).describe('Pins the era. Default: `auto`.'),
    scope: z.enum(['shared', 'user', 'session']).describe('Who shares one connection. Default: `shared`.'),
    timeout_seconds: seconds.describe('Overrides `limits.timeout_seconds`.'),
    max_in_flight: z
      .int()
      .positive()
      .describe('How many calls it may have at once. More are refused. Default: no cap.'),
    on_change: z.enum(['hold', 'accept']).describe('What happens to a changed or new tool. Default: `hold`.'),
    forward_roots: flag.describe("Passes the client's roots on. Default: false."),
    tools: toolTable.describe('Changes to tools. When it names any, the others are hidden.'),
    other_tools: z.enum(['hidden', 'shown']).describe('What becomes of tools that `tools` does not name.'),
    cache_outputs: outputCacheOverride.describe('Overrides `output_cache` for this server.'),
  })
  .partial();

const step = z.strictObject({
  tool: text.describe('The tool to call, as `server.tool`.'),
  args: z.record(text, json).optional().describe('Its arguments, with templates.'),
});

const compositeInput = z
  .strictObject({
    type: z
      .enum(['string', 'integer', 'number', 'boolean', 'array', 'object'])
      .describe('Default: that of `default`, or `string`.'),
    required: flag.describe('Default: false.'),
    default: json.describe('Used when the caller gives none.'),
    description: text.describe('What the model is told.'),
  })
  .partial();

const composite = z
  .strictObject({
    description: text.describe('What the model is told.'),
    inputs: z.record(text, orEmpty(compositeInput)).describe("The composite's parameters."),
    parallel: z.record(text, step).describe('Steps that run side by side.'),
    steps: z
      .array(step.extend({ name: text.min(1).describe('Its key in the result, and in `{steps.NAME}`.') }))
      .describe('Steps that run in order.'),
  })
  .partial();

const view = z
  .strictObject({
    description: text.describe('Told to clients as the instructions of the view.'),
    tools: z.record(text, orEmpty(toolTable)).describe('Chosen tools: by server, then by name or pattern.'),
    read_only: flag.describe('Only tools that declare themselves read-only and hit no risk floor.'),
    include_all: flag.describe('Includes every server whole.'),
    include_all_servers: names.describe('Includes these servers whole.'),
    exclude_servers: names.describe('Leaves these servers out.'),
    exposure_mode: z.enum(['direct', 'search', 'search_per_server', 'code']).describe('Default: `direct`.'),
    expose: z.enum(['both', 'builtin-only', 'composed-only']).describe('Providers, other servers, or both.'),
    max_risk: riskLevel.describe('The highest effective risk that is shown. Default: L5.'),
    require_approval: flag.describe('A person approves every call.'),
    approve_in: z.enum(['any', 'console']).describe('Where approvals are answered. Default: `any`.'),
    rate_limit: rateLimit.describe('A limit on calls to the whole view.'),
    composite_tools: z.record(exposedName, composite).describe('Tools made of calls to other tools.'),
    hooks: hooksSchema.describe('Functions that run around each call, as `file#export`.'),
  })
  .partial();

const approvals = z
  .strictObject({
    webhook: text
      .regex(/^(?:https?:\/\/|\$\{)/i, 'must start with http:// or https://')
      .describe('Gets a POST for each call that waits.'),
    headers: z.record(text, text).describe('Headers sent to the webhook.'),
  })
  .partial();

const audit = z
  .strictObject({
    retention_days: z.number().positive().max(36_500).describe('How long rows are kept. Default: 30.'),
    arguments: flag.describe("Stores each call's arguments, masked and encrypted. Default: false."),
    results: flag.describe("Stores each call's result, masked and encrypted. Default: false."),
  })
  .partial();

export const configSchema = z
  .strictObject({
    $schema: text,
    gateway: orEmpty(z.strictObject({ name: text, description: text }).partial()).describe('What clients are told.'),
    mcp_servers: orEmpty(z.record(serverName, orEmpty(server))).describe('The sources of tools.'),
    tool_views: orEmpty(z.record(viewName, orEmpty(view))).describe('The endpoints. With none, `/mcp` shows all.'),
    output_cache: orEmpty(outputCache).describe('How large results are kept out of the context.'),
    embeddings: embeddingsSchema.describe('An endpoint that adds meaning to the ranking in search mode.'),
    approvals: orEmpty(approvals).describe('Who is told of calls that wait for approval.'),
    audit: orEmpty(audit).describe('What the audit log keeps.'),
    providers_dir: text.describe('A folder in which each YAML file is a provider.'),
    chat: orEmpty(chatSchema).describe("The models of the console's Chat. Only an operator may change this."),
    limits: orEmpty(withoutDefaults(limitsSchema)).describe('Bounds on sizes, counts and waits.'),
  })
  .partial();

/** A configuration is stored as it was written, so defaults are applied where it is used. */
function withoutDefaults<Shape extends Record<string, z.ZodDefault<z.ZodType>>>(schema: z.ZodObject<Shape>) {
  const fields = Object.entries(schema.shape).map(([key, field]) => {
    const description = `${field.description} Default: ${field.def.defaultValue}.`;
    return [key, field.unwrap().optional().describe(description)];
  });
  return z.strictObject(Object.fromEntries(fields)) as unknown as z.ZodType<Partial<z.output<typeof schema>>>;
}

export type Config = z.output<typeof configSchema>;
/** A running provider's entry also has what its files said. That part is never stored. */
export type ServerConfig = z.output<typeof server> & { loaded?: LoadedProvider };
export type ViewConfig = z.output<typeof view>;
export type ToolConfig = z.output<typeof tool>;
export type ParameterConfig = z.output<typeof parameter>;

export function limitsOf(config: Config): Limits {
  return limitsSchema.parse(config.limits ?? {});
}
