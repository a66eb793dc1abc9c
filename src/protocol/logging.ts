import { ErrorCode, RpcError } from './errors.ts';

/** The severities of RFC 5424, least first. */
const LOG_LEVELS = ['debug', 'info', 'notice', 'warning', 'error', 'critical', 'alert', 'emergency'] as const;

export type LogLevel = (typeof LOG_LEVELS)[number];

export const LOG_MESSAGE = 'notifications/message';

/** Reads the level that a client asks for, or throws the error that the specification gives. */
export function logLevelOf(value: unknown): LogLevel {
  if (LOG_LEVELS.includes(value as LogLevel)) return value as LogLevel;
  throw new RpcError(ErrorCode.invalidParams, `The log level must be one of: ${LOG_LEVELS.join(', ')}`);
}

export function isAtLeast(level: unknown, least: LogLevel): boolean {
  return LOG_LEVELS.indexOf(level as LogLevel) >= LOG_LEVELS.indexOf(least);
}
