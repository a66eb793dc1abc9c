/** Code to run in a fresh QuickJS context. */
export interface Job {
  /** A script is the body of an async function. A module exports handlers. */
  kind: 'script' | 'module';
  code: string;
  /** Where the code stands, for errors. */
  file?: string;
  firstLine?: number;
  /** The handler to call. Without one, a module gives the names of its functions. */
  entry?: string;
  /** JSON text of `{args, context}`. */
  input?: string;
}

export type ToWorker =
  | { type: 'job'; job: Job }
  | { type: 'reply'; id: number; json: string }
  | { type: 'reply'; id: number; error: string };

export type Ending = { json: string } | { error: string } | { isOutOfMemory: true };

export type FromWorker =
  | { type: 'ready' }
  | { type: 'print'; line: string }
  | { type: 'request'; id: number; method: string; json: string }
  /** A worker that is spent must not be used again. */
  | { type: 'end'; ending: Ending; isSpent: boolean };
