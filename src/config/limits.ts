import * as z from 'zod';
import { DEEPEST_JSON } from '../protocol/json.ts';

const MiB = 1024 * 1024;

/** The longest that a timer can wait. */
const LONGEST_SECONDS = 2_000_000;

export const seconds = z.number().positive().max(LONGEST_SECONDS);
const count = z.int().positive();
const bytes = count.max(500 * MiB);

export const limitsSchema = z.strictObject({
  max_request_bytes: bytes.default(16 * MiB).describe('The largest message that a client may send.'),
  max_server_message_bytes: bytes.default(64 * MiB).describe('The largest message that a server may send.'),
  max_json_depth: count.min(8).max(DEEPEST_JSON).default(256).describe('How deeply a message may nest.'),
  max_sessions: count.default(10_000).describe('How many legacy sessions may be open.'),
  session_idle_seconds: seconds.default(1800).describe('How long a session without requests or a stream is kept.'),
  heartbeat_seconds: seconds.default(15).describe('How often a quiet stream gets a heartbeat.'),
  timeout_seconds: seconds.default(60).describe('How long a call may be silent. Progress starts it again.'),
  max_call_seconds: seconds.default(3600).describe('How long a call may take in all.'),
  answer_timeout_seconds: seconds.default(600).describe('How long a client may take to answer a question.'),
  max_input_rounds: count.default(50).describe('How many times one call may come back for input.'),
  max_parked_calls: count.default(500).describe("How many of a principal's calls may wait for input, or as tasks."),
  max_subscriptions: count.default(1000).describe('How many resources one session or stream may subscribe to.'),
  max_scoped_connections: count.default(20).describe('How many connections a server with a `scope` may have.'),
  scope_idle_seconds: seconds.default(600).describe("How long a user's or session's own connection is kept unused."),
  drain_seconds: seconds.default(10).describe('How long calls in flight may go on after `serve` is told to stop.'),
  approval_wait_seconds: seconds
    .default(50)
    .describe('How long a call waits for approval before it asks to be repeated.'),
  approval_seconds: seconds.default(600).describe('How long a request for approval lasts, and then its answer.'),
  start_timeout_seconds: seconds.default(120).describe('How long a server may take to start.'),
  first_list_wait_seconds: seconds.default(4).describe('How long a list waits for a server that was never seen.'),
  max_cached_output_bytes: count.default(512 * MiB).describe('How much cached output is kept. The oldest goes first.'),
  script_seconds: seconds.default(5).describe('How long a script or a JMESPath query may run, waits for tools aside.'),
  script_memory_mb: count.min(16).max(2048).default(128).describe('How much memory a script may use.'),
  script_calls: count.default(200).describe('How many tool calls a script may make.'),
});

export type Limits = z.output<typeof limitsSchema>;
