import * as z from 'zod';
import type { JsonObject } from '../protocol/json.ts';
import { seconds } from './limits.ts';

const text = z.string();
const filled = text.min(1);
const texts = z.array(filled);
const variable = text.regex(/^[A-Za-z_]\w*$/, 'must be the name of a variable, such as SHOP_TOKEN');
const variables = z.array(variable);
const objectSchema = z.record(text, z.unknown()) as z.ZodType<JsonObject>;

const hints = z
  .strictObject({
    title: text,
    readOnlyHint: z.boolean(),
    destructiveHint: z.boolean(),
    idempotentHint: z.boolean(),
    openWorldHint: z.boolean(),
  })
  .partial();

const tool = z
  .strictObject({
    name: filled.describe("The tool's name, before the provider's prefix."),
    function: filled.describe("The function that handles it. Default: the tool's name."),
    title: text.describe('A name for people.'),
    description: text.describe('What the model is told.'),
    documentation: text.describe('A note for people, shown in the console.'),
    enabled: z.boolean().describe('`false` keeps the entry without publishing it.'),
    input_schema: objectSchema.describe('The JSON Schema of its arguments.'),
    output_schema: objectSchema.describe('The JSON Schema of the object that it returns.'),
    annotations: hints.describe("MCP's hints, such as `readOnlyHint`. They count towards its risk."),
    auth: objectSchema.describe('Any data, given to the handler as `context.auth`.'),
    secrets: z
      .strictObject({ env: z.record(text, variable).describe('By argument, the variable that fills it.') })
      .partial()
      .describe('Arguments that Toolyard fills at each call, and that no caller sees or sets.'),
  })
  .partial()
  .required({ name: true });

const sandbox = z
  .strictObject({
    hosts: texts.describe('The hosts that it may fetch from, as `host`, `host:port` or `*.domain`. Default: none.'),
    private_network: z.boolean().describe('Lets a name in `hosts` lead to a private address. Default: false.'),
    folder: filled.describe('The one folder that it may use. Default: none.'),
    access: z.enum(['read', 'write']).describe('What it may do in the folder. Default: `read`.'),
    timeout_seconds: seconds.describe('How long a call may compute or sleep. Default: 5.'),
    memory_mb: z.int().min(16).max(1024).describe('How much memory a call may take. Default: 64.'),
  })
  .partial();

const packageCommand = z.strictObject({
  command: filled.describe("A stdio server's command line, split like a shell's but run without one."),
  env_keys: variables.optional().describe('Variables that are passed to it under their own names.'),
});

const repository = z.strictObject({
  url: filled.describe('What git clones.'),
  ref: filled.optional().describe("A branch, tag or commit. Default: the repository's own."),
  build_commands: texts.optional().describe('Run in the clone, once per ref.'),
  env_keys: variables.optional().describe('Variables that the build and the server are given.'),
});

const auth = z
  .strictObject({
    type: z.enum(['none', 'bearer', 'api_key', 'client_credentials', 'authorization_code']),
    token_env: variable.describe('`bearer`: the variable that holds the token.'),
    token_file: filled.describe('`bearer`: a file that holds the token, read at each call.'),
    value_env: variable.describe('`api_key`: the variable that holds the key.'),
    header: filled.describe('`api_key`: the header that carries it. Default: `X-API-Key`.'),
    prefix: text.describe('`api_key`: goes before the key in the header.'),
    in: z.enum(['header', 'query']).describe('`api_key`: where it goes. Default: `header`.'),
    name: filled.describe('`api_key`: the query parameter that carries it.'),
    token_url: filled.describe('OAuth: where tokens come from.'),
    authorize_url: filled.describe('`authorization_code`: where a person signs in.'),
    client_id_env: variable.describe("OAuth: the variable that holds the client's id."),
    client_secret_env: variable.describe("OAuth: the variable that holds the client's secret."),
    scopes: texts.describe('OAuth: the scopes to ask for.'),
    callback_port: z.int().min(1).max(65_535).describe('`authorization_code`: where `login` and `stdio` wait.'),
  })
  .partial();

const METHOD = /^(get|head|post|put|patch|delete|options)$/i;

const endpoint = z
  .strictObject({
    name: filled.describe("The tool's name."),
    description: text.describe('What the model is told.'),
    method: text.regex(METHOD, 'must be GET, HEAD, POST, PUT, PATCH, DELETE or OPTIONS').describe('Default: GET.'),
    path: text.describe('Follows `base_url`. `{name}` stands for an argument.'),
    path_params: texts.describe('Arguments that go into the path.'),
    query_params: texts.describe('Arguments that go into the query.'),
    header_params: texts.describe('Arguments that are sent as headers.'),
    body_params: texts.describe('Arguments that go into a JSON body.'),
  })
  .partial()
  .required({ name: true, path: true });

const rest = z
  .strictObject({
    base_url: filled.describe("The API's address. Default: the first server of the OpenAPI document."),
    headers: z.record(text, text).describe('Sent with each request.'),
    auth: auth.describe('How requests are authenticated.'),
    trusted_origins: texts.describe('Further origins in the OpenAPI document that get `auth` and `headers`.'),
    openapi: filled.describe('An OpenAPI 3.x or Swagger 2 document, as a file or URL. Each operation is a tool.'),
    endpoints: z.array(endpoint).describe('Tools declared one by one.'),
  })
  .partial();

export const providerSchema = z
  .strictObject({
    documentation: text.describe('A note for people, shown in the console.'),
    code: text.describe("The handlers' source. It runs once, in the provider's own process."),
    code_file: filled.describe('A file to take the source from.'),
    language: z.enum(['python', 'typescript', 'javascript']).describe("Default: `python`, or by the file's ending."),
    sandbox: z.union([z.boolean(), sandbox]).describe('Runs TypeScript or JavaScript in QuickJS, with these powers.'),
    npx: packageCommand.describe('The same as `package`.'),
    package: packageCommand.describe('An MCP server that Toolyard sets up and runs.'),
    repository: repository.describe('Where `package.command` is cloned, built and run.'),
    requirements: texts.describe("Packages for the provider's own virtual environment or folder."),
    setup_commands: texts.describe('Commands that run once per change, before the provider starts.'),
    rest: rest.describe('A REST API.'),
    tools: z.array(tool).describe('The tools to publish. When present, no others are.'),
  })
  .partial();

export type Provider = Omit<z.output<typeof providerSchema>, 'sandbox'> & { sandbox?: SandboxConfig };
export type ProviderTool = z.output<typeof tool>;
export type SandboxConfig = z.output<typeof sandbox>;
export type RestConfig = z.output<typeof rest>;
export type RestAuth = z.output<typeof auth>;
export type RestEndpoint = z.output<typeof endpoint>;

export type Language = NonNullable<Provider['language']>;
export type ProviderKind = 'handler' | 'sandbox' | 'package' | 'rest';

export function providerKind(provider: Provider): ProviderKind {
  if (provider.rest) return 'rest';
  if (provider.package ?? provider.npx) return 'package';
  return provider.sandbox ? 'sandbox' : 'handler';
}

export function languageOfFile(file: string): Language | undefined {
  if (/\.py$/i.test(file)) return 'python';
  if (/\.[cm]?ts$/i.test(file)) return 'typescript';
  return /\.[cm]?js$/i.test(file) ? 'javascript' : undefined;
}

export function languageOf({ language, code_file, sandbox }: Provider): Language {
  return language ?? languageOfFile(code_file ?? '') ?? (sandbox ? 'typescript' : 'python');
}
