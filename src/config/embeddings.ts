import * as z from 'zod';
import { seconds } from './limits.ts';

export const embeddingsSchema = z.strictObject({
  url: z.string().min(1).describe('An OpenAI-compatible API, such as `http://localhost:11434/v1`.'),
  model: z.string().min(1).describe('The embedding model.'),
  api_key: z.string().optional().describe('Sent as a bearer token. Use a `${NAME}`.'),
  timeout_seconds: seconds.optional().describe('How long a search waits for it. Default: 3.'),
});

export type EmbeddingsConfig = z.output<typeof embeddingsSchema>;
