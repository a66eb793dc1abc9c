import { inputSchemaOf } from '../../admin/describe.ts';
import type { Operation } from '../../admin/operation.ts';
import { OPERATIONS } from '../../admin/registry.ts';
import { VERSION } from '../../config/package.ts';
import { type JsonObject, own } from '../../protocol/json.ts';
import { STATUS_OF_FAULT } from '../http/reply.ts';
import results from './results.generated.json' with { type: 'json' };

const EVENT_STREAM = { 'text/event-stream': { schema: { type: 'string' } } };
const FAILURE = { $ref: '#/components/responses/failure' };

const ERROR = {
  type: 'object',
  required: ['kind', 'message'],
  properties: {
    kind: { type: 'string', enum: Object.keys(STATUS_OF_FAULT) },
    message: { type: 'string' },
    problems: { type: 'array', items: { type: 'object' }, description: 'For a configuration: each with its line.' },
  },
};

/** The admin API as an OpenAPI 3.1 document, made from the operations themselves. `npm run reference` writes the results' schemas from their types. */
export function openApiDocument(publicUrl: URL | undefined): JsonObject {
  const paths = Object.entries<Operation>(OPERATIONS).map(([name, each]) => [`/api/${name}`, pathOf(name, each)]);
  const events = {
    operationId: 'events',
    summary: 'Streams what changes, as far as the key may know of it.',
    tags: ['events'],
    responses: { 200: { description: 'Each event is JSON with a `type`.', content: EVENT_STREAM }, default: FAILURE },
  };
  return {
    openapi: '3.1.0',
    info: {
      title: 'Toolyard admin API',
      version: VERSION,
      description: 'With `Accept: text/event-stream`, an operation sends its events and then a `result` or `error`.',
    },
    servers: [{ url: publicUrl?.href.replace(/\/$/, '') ?? '/' }],
    security: [{ key: [] }],
    paths: { ...Object.fromEntries(paths), '/api/events': { get: events } },
    components: {
      securitySchemes: { key: { type: 'http', scheme: 'bearer' } },
      responses: {
        failure: {
          description: 'What went wrong, and how to mend it.',
          content: { 'application/json': { schema: { type: 'object', properties: { error: ERROR } } } },
        },
      },
    },
  };
}

function pathOf(name: string, operation: Operation): JsonObject {
  const schema = own<object>(results, name) as JsonObject | undefined;
  const result = { description: 'The result.', content: { 'application/json': { schema }, ...EVENT_STREAM } };
  return {
    post: {
      operationId: name,
      summary: operation.summary,
      description: `Needs the ${operation.right} right.${operation.readOnly ? ' Changes nothing.' : ''}`,
      tags: name.split('.', 1),
      'x-right': operation.right,
      requestBody: { content: { 'application/json': { schema: inputSchemaOf(operation) } } },
      responses: { 200: result, default: FAILURE },
    },
  };
}
