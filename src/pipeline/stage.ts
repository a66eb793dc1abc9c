import type { Payload } from '../protocol/payload.ts';
import type { Call } from '../views/route.ts';

export type Next = (call: Call) => Promise<Payload>;

/** One step of a call. It is made for one route, and is absent from a route that does not need it. */
export type Stage = (call: Call, next: Next) => Promise<Payload>;

/** Toolyard did not let a call run. The model is given the message, so it should say what to do instead. */
export class Refusal extends Error {
  /** A stable word for the audit log, such as `invalid_arguments`. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function chain(stages: (Stage | undefined)[], last: Next): Next {
  return stages.reduceRight<Next>((next, stage) => (stage ? (call) => stage(call, next) : next), last);
}
