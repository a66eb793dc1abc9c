import * as z from 'zod';
import { seconds } from './limits.ts';

const model = z.strictObject({
  api: z
    .enum(['openai', 'anthropic'])
    .optional()
    .describe('The wire format. Default: `openai`, which Ollama and most others speak.'),
  url: z
    .string()
    .regex(/^(https?:\/\/|\$\{)/i, 'must be an address that starts with http:// or https://')
    .describe("The API's base, such as `http://localhost:11434/v1`."),
  model: z.string().min(1).describe("The endpoint's own name for the model."),
  api_key: z.string().optional().describe('The key, best as a reference to a secret. It never leaves the gateway.'),
  headers: z.record(z.string(), z.string()).optional().describe('More headers for each request.'),
  max_tokens: z
    .int()
    .positive()
    .optional()
    .describe("The longest answer. Default: the endpoint's; 4096 for Anthropic."),
  timeout_seconds: seconds.optional().describe('How long the model may be silent. Default: 300.'),
});

export const chatSchema = z
  .strictObject({
    models: z.record(z.string().min(1).max(100), model).describe("The models that the console's Chat offers, by name."),
    max_rounds: z.int().min(1).max(1000).describe('How often the model may be asked for one message. Default: 10.'),
  })
  .partial();

export type ModelConfig = z.output<typeof model>;
