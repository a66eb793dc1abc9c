import { isObject, type Json, type JsonObject } from './json.ts';
import { Payload } from './payload.ts';

// Each type names the fields that Toolyard reads. All others pass through.

export interface Tool extends JsonObject {
  name: string;
  title?: string;
  description?: string;
  inputSchema: JsonObject;
  outputSchema?: JsonObject;
  annotations?: JsonObject;
  _meta?: JsonObject;
}

export interface Prompt extends JsonObject {
  name: string;
}

export interface Resource extends JsonObject {
  uri: string;
}

export interface ResourceTemplate extends JsonObject {
  uriTemplate: string;
}

/** All that a server offers. A catalog is immutable, and an unchanged tool keeps its object from one to the next. */
export interface Catalog {
  capabilities: JsonObject;
  instructions?: string;
  tools: Tool[];
  prompts: Prompt[];
  resources: Resource[];
  resourceTemplates: ResourceTemplate[];
}

/** What a server, a handler or Toolyard itself asks of the caller: elicitation, sampling or roots. */
export interface Question {
  method: string;
  params: JsonObject;
  /** The server that asks, which the person is told. Absent when Toolyard asks. */
  server?: string;
  /** The asker's own name for it, which a modern client is shown where it is free. */
  key?: string;
}

/** A tool's failure, in the form that a model can read and act on. */
export function errorResult(text: string): Payload {
  return Payload.of({ content: [{ type: 'text', text }], isError: true });
}

export function offersUpdates({ resources }: JsonObject): boolean {
  return isObject(resources) && resources.subscribe === true;
}

/** Applies `change` to each block of a tool's result or a prompt. The result keeps its bytes when none changes. */
export function mapContent(result: Payload, change: (block: JsonObject) => JsonObject): Payload {
  let isChanged = false;
  const visit = (block: Json | undefined): Json => {
    const changed = isObject(block) ? change(block) : block;
    isChanged ||= changed !== block;
    return changed ?? null;
  };
  const inMessage = (message: Json): Json =>
    isObject(message) ? { ...message, content: visit(message.content) } : message;
  const { content, messages } = result.value;
  const changes = {
    ...(Array.isArray(content) && { content: content.map(visit) }),
    ...(Array.isArray(messages) && { messages: messages.map(inMessage) }),
  };
  return isChanged ? Payload.of({ ...result.value, ...changes }) : result;
}
