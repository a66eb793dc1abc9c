import type { Provider } from '../../../src/config/provider.ts';

export const KINDS = [
  ['python', 'Python', 'Functions that run in a process of their own, with any package.'],
  ['typescript', 'TypeScript', 'The same, on Node.js.'],
  ['sandbox', 'Sandbox', 'TypeScript with no powers but the hosts that you list.'],
  ['package', 'Package', 'An MCP server from npm or PyPI, set up and run for you.'],
  ['rest', 'REST API', 'Tools made from an OpenAPI document, or from single endpoints.'],
] as const;

export type Kind = (typeof KINDS)[number][0];

const PYTHON = `async def greet(context, name, **secrets):
    print("greeting", name)
    return f"Hello, {name}!"
`;

const TYPESCRIPT = `export async function greet(args: { name: string }) {
  console.log('greeting', args.name);
  return \`Hello, \${args.name}!\`;
}
`;

const tools = [
  {
    name: 'greet',
    description: 'Greets a person by their name.',
    input_schema: {
      type: 'object',
      properties: { name: { type: 'string', description: 'Whom to greet.' } },
      required: ['name'],
    },
  },
];

/** Each kind of code starts as something that runs. */
export const TEMPLATES: Record<Kind, Provider> = {
  python: { language: 'python', code: PYTHON, tools },
  typescript: { language: 'typescript', code: TYPESCRIPT, tools },
  sandbox: { language: 'typescript', sandbox: {}, code: TYPESCRIPT, tools },
  package: { package: { command: '' } },
  rest: { rest: {} },
};

export function languageOf({ language, sandbox }: Provider): NonNullable<Provider['language']> {
  return language ?? (sandbox === undefined ? 'python' : 'typescript');
}

export function kindOf(provider: Provider): Kind {
  if (provider.rest) return 'rest';
  if (provider.package ?? provider.npx) return 'package';
  if (provider.sandbox !== undefined) return 'sandbox';
  return languageOf(provider) === 'python' ? 'python' : 'typescript';
}

export function titleOf(provider: Provider): string {
  const kind = kindOf(provider);
  return KINDS.find(([each]) => each === kind)?.[1] ?? kind;
}

/** Hands these secrets to a provider that is still a template: to its package, or to each of its tools. */
export function withSecrets(provider: Provider, names: string[]): Provider {
  if (names.length === 0) return provider;
  if (provider.package) return { ...provider, package: { ...provider.package, env_keys: names } };
  const env = Object.fromEntries(names.map((name) => [name.toLowerCase(), name]));
  return { ...provider, tools: provider.tools?.map((tool) => ({ ...tool, secrets: { env } })) };
}
