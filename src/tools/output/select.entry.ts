// Runs JMESPath expressions apart from the gateway, since one can take any amount of time and memory.
import { messageOf } from '../../protocol/fault.ts';
import { type Selection, type SelectRequest, select } from './select.ts';

export type SelectReply = Selection | { error: string };

function replyTo(request: SelectRequest): SelectReply {
  try {
    return select(request);
  } catch (error) {
    return { error: messageOf(error) };
  }
}

process.on('message', (request: SelectRequest) => process.send?.(replyTo(request)));
