/**
 * - `unreachable`: the request was not sent.
 * - `rejected`: the server turned it away unread.
 * - `lost`, `timeout`, `malformed`: it may have run, so it is never sent again.
 */
export type FailureKind = 'unreachable' | 'rejected' | 'lost' | 'timeout' | 'malformed';

/** A request got no answer from its server. The message completes the sentence `Server "name" …`. */
export class ServerFailure extends Error {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, message: string) {
    super(message);
    this.kind = kind;
  }

  get mayHaveRun(): boolean {
    return this.kind !== 'unreachable' && this.kind !== 'rejected';
  }
}

export class HttpFailure extends ServerFailure {
  readonly status: number;

  constructor(status: number, detail: string) {
    super(status < 500 ? 'rejected' : 'lost', `answered HTTP ${status}${detail ? `: ${detail}` : ''}`);
    this.status = status;
  }
}

/** A legacy HTTP server no longer knows our session, so it has not run the request. */
export class SessionLost extends HttpFailure {}

/** A start failed in a way that is costly to repeat and unlikely to mend itself, such as a build. */
export class LastingFailure extends ServerFailure {
  constructor(message: string) {
    super('unreachable', message);
  }
}
