import type { JsonObject } from '../protocol/json.ts';
import type { Masker } from '../safety/mask.ts';
import { printable, printableJson } from '../safety/printable.ts';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface LogEntry extends JsonObject {
  time: string;
  level: LogLevel;
  message: string;
}

export type LogSink = (entry: LogEntry) => void;

/** Masking happens here and not at each call site, so that no entry can miss it. */
export class Log {
  readonly #sink: LogSink;

  constructor(sink: LogSink) {
    this.#sink = sink;
  }

  /** A log whose entries all carry `fields`. */
  with(fields: JsonObject): Log {
    return new Log((entry) => this.#sink({ ...entry, ...fields }));
  }

  maskedBy(masker: Masker): Log {
    return new Log((entry) => this.#sink(masker.value(entry)));
  }

  debug(message: string, fields?: JsonObject): void {
    this.#write('debug', message, fields);
  }

  info(message: string, fields?: JsonObject): void {
    this.#write('info', message, fields);
  }

  warn(message: string, fields?: JsonObject): void {
    this.#write('warn', message, fields);
  }

  error(message: string, fields?: JsonObject): void {
    this.#write('error', message, fields);
  }

  #write(level: LogLevel, message: string, fields?: JsonObject): void {
    this.#sink({ time: new Date().toISOString(), level, message, ...fields });
  }
}

/** A reader that has stopped reading costs entries, not memory. */
const MAX_UNWRITTEN_BYTES = 4 * 1024 * 1024;

/** Writes lines for people to a terminal, and JSON lines to anything else. */
export function streamSink(stream: NodeJS.WriteStream, lowest: LogLevel): LogSink {
  const format = stream.isTTY ? asText : asJson;
  return (entry) => {
    const wanted = LOG_LEVELS.indexOf(entry.level) >= LOG_LEVELS.indexOf(lowest);
    if (wanted && stream.writableLength < MAX_UNWRITTEN_BYTES) stream.write(`${format(entry)}\n`);
  };
}

function asJson(entry: LogEntry): string {
  return printableJson(JSON.stringify(entry));
}

function asText({ time, level, message, server, ...fields }: LogEntry): string {
  const clock = new Date(time).toTimeString().slice(0, 8);
  const source = server === undefined ? '' : `[${server}] `;
  const details = Object.entries(fields).map(([key, value]) => ` ${key}=${JSON.stringify(value)}`);
  return printable(`${clock} ${level.padEnd(5)} ${source}${message}${details.join('')}`);
}
