import type { OutputOf } from '../../api/client.ts';
import { capitalized } from '../../lib/format.ts';
import { type Fields, isFields, own } from '../../lib/json.ts';
import { type Risk, riskIn } from '../../ui/risk.tsx';

export type Listing = OutputOf<'inspect.list'>;

export interface Target {
  view: string;
  server: string | undefined;
}

export const SHELVES = ['tools', 'prompts', 'resources'] as const;

/** A tool, a prompt, a resource or a template: each is a form that makes a request. */
export interface Item {
  name: string;
  description: string;
  definition: Fields;
  risk?: Risk;
  /** Of its arguments. A plain resource has none. */
  schema?: unknown;
  /** Absent when it is kept out, which its description then explains. */
  request?: {
    verb: string;
    method: 'tools/call' | 'prompts/get' | 'resources/read';
    params(values: Fields): Fields;
  };
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function schemaOfTexts(names: Fields[]): Fields {
  return {
    properties: Object.fromEntries(names.map(({ name, description }) => [name, { type: 'string', description }])),
    required: names.filter(({ required }) => required).map(({ name }) => name),
  };
}

const EXPRESSION = /\{([+#./;?&]?)([^}]+)\}/g;
const variablesOf = (list: string): string[] => list.split(',').map((variable) => variable.replace(/\*$|:\d+$/, ''));

/** RFC 6570 to its third level, which is all that single texts need. */
function expand(template: string, values: Fields): string {
  return template.replace(EXPRESSION, (_whole, operator: string, list: string) => {
    const encode = operator === '+' || operator === '#' ? encodeURI : encodeURIComponent;
    const isNamed = /[;?&]/.test(operator);
    const given = variablesOf(list).filter((name) => own(values, name) !== undefined);
    const parts = given.map((name) => (isNamed ? `${name}=` : '') + encode(String(values[name])));
    const separator = /[?&]/.test(operator) ? '&' : /[./;]/.test(operator) ? operator : ',';
    return parts.length > 0 ? operator.replace('+', '') + parts.join(separator) : '';
  });
}

export function itemsOf({
  tools,
  withheld,
  prompts,
  resources,
  templates,
}: Listing): Record<(typeof SHELVES)[number], Item[]> {
  const named = (definition: Fields, name: string) => ({
    name,
    definition,
    description: textOf(definition.description),
  });
  const withArguments = (name: string) => (values: Fields) => ({ name, arguments: values });
  return {
    tools: [
      ...tools.map(
        (tool): Item => ({
          ...named(tool, tool.name),
          risk: riskIn(tool),
          schema: tool.inputSchema,
          request: { verb: 'Call', method: 'tools/call', params: withArguments(tool.name) },
        }),
      ),
      ...withheld.map(({ name, reason }) => ({
        name,
        definition: {},
        description: `Kept out. ${capitalized(reason)}.`,
      })),
    ],
    prompts: prompts.map((prompt) => ({
      ...named(prompt, prompt.name),
      schema: schemaOfTexts(Array.isArray(prompt.arguments) ? (prompt.arguments as unknown[]).filter(isFields) : []),
      request: { verb: 'Get', method: 'prompts/get', params: withArguments(prompt.name) },
    })),
    resources: [
      ...resources.map(
        (resource): Item => ({
          ...named(resource, resource.uri),
          request: { verb: 'Read', method: 'resources/read', params: () => ({ uri: resource.uri }) },
        }),
      ),
      ...templates.map(({ uriTemplate, ...rest }): Item => {
        const variables = [...uriTemplate.matchAll(EXPRESSION)].flatMap(([, operator, list = '']) =>
          variablesOf(list).map((name) => ({ name, required: operator === '' })),
        );
        return {
          ...named({ uriTemplate, ...rest }, uriTemplate),
          schema: schemaOfTexts(variables),
          request: {
            verb: 'Read',
            method: 'resources/read',
            params: (values) => ({ uri: expand(uriTemplate, values) }),
          },
        };
      }),
    ],
  };
}
