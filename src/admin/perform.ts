import { didYouMean } from '../config/nearest.ts';
import { checkShape } from '../config/problems.ts';
import { Fault } from '../protocol/fault.ts';
import { own } from '../protocol/json.ts';
import type { Operation, OperationContext } from './operation.ts';
import { OPERATIONS } from './registry.ts';

/** The one way to an operation: rights and input are checked here, and what comes back is masked. */
export async function perform(name: string, input: unknown, context: OperationContext): Promise<unknown> {
  const operation = own<Operation>(OPERATIONS, name);
  if (!operation)
    throw new Fault('not_found', `There is no operation "${name}".${didYouMean(name, Object.keys(OPERATIONS))}`);
  if (!context.principal.rights.includes(operation.right)) {
    throw new Fault('forbidden', `${name} needs the ${operation.right} right, which you do not have.`);
  }
  const checked = checkShape(operation.input, input);
  if ('problems' in checked) throw new Fault('invalid', checked.problems.map(({ message }) => message).join('\n'));
  const { masker } = context.workspace;
  try {
    return masker.value(await operation.run(checked.value, context));
  } catch (error) {
    if (error instanceof Error) error.message = masker.text(error.message);
    throw error;
  }
}
