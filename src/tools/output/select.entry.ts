// Runs JMESPath expressions apart from the gateway, since one can take any amount of time and memory.
import { runInNewContext } from 'node:vm';
import { codeOf, messageOf } from '../../protocol/fault.ts';
import { type Selection, select } from './select.ts';

export interface SelectRequest {
  source: string;
  expression: string;
  seconds: number;
  mostChars: number;
}

export type SelectReply = Selection | { error: string };

function replyTo({ source, expression, seconds, mostChars }: SelectRequest): SelectReply {
  try {
    const work = (): Selection => select(source, expression);
    const selection: Selection = runInNewContext('work()', { work }, { timeout: Math.ceil(seconds * 1000) });
    return selection.text.length <= mostChars ? selection : { error: 'The selection is too large. Select less.' };
  } catch (error) {
    const isLate = codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' || /execution timed out/.test(String(error));
    return {
      error: isLate ? `The JMESPath expression ran for more than ${seconds} s. Simplify it.` : messageOf(error),
    };
  }
}

process.on('message', (request: SelectRequest) => process.send?.(replyTo(request)));
