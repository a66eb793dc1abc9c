import { didYouMean } from '../config/nearest.ts';
import { ConfigError, checkShape } from '../config/problems.ts';
import { Fault } from '../protocol/fault.ts';
import { own } from '../protocol/json.ts';
import { recordEvent } from '../telemetry/events.ts';
import type { AdminParts, Operation, OperationContext, Performer } from './operation.ts';
import { askQuestion } from './questions.ts';
import { subjectOf } from './record.ts';
import { OPERATIONS } from './registry.ts';

/** The one way to an operation: rights and input are checked here, and what comes back is masked. */
export async function perform(name: string, input: unknown, performer: Performer, parts: AdminParts): Promise<unknown> {
  const operation = own<Operation>(OPERATIONS, name);
  if (!operation)
    throw new Fault('not_found', `There is no operation "${name}".${didYouMean(name, Object.keys(OPERATIONS))}`);
  if (!performer.principal.rights.includes(operation.right)) {
    await recordEvent(parts.audit, performer.principal, { face: performer.face, action: name, outcome: 'refused' });
    throw new Fault('forbidden', `${name} needs the ${operation.right} right, which you do not have.`);
  }
  const checked = checkShape(operation.input, input);
  if ('problems' in checked) throw new Fault('invalid', checked.problems.map(({ message }) => message).join('\n'));
  const context = await contextOf(performer, parts);
  const { masker } = context.workspace;
  const record = async (outcome: 'ok' | 'failed'): Promise<void> => {
    if (operation.readOnly || operation.recordsItself) return;
    const event = { face: performer.face, action: name, subject: subjectOf(checked.value, masker), outcome };
    await recordEvent(parts.audit, performer.principal, event);
  };
  try {
    const output = masker.value(await operation.run(checked.value, context));
    await record('ok');
    return output;
  } catch (error) {
    await record('failed');
    if (error instanceof Error && masker.text(error.message) !== error.message)
      error.message = masker.text(error.message);
    if (error instanceof ConfigError) error.problems.splice(0, Infinity, ...masker.value(error.problems));
    throw error;
  }
}

export function isAboutRunningServers(name: string): boolean {
  return own<Operation>(OPERATIONS, name)?.aboutRunningServers === true;
}

async function contextOf({ onEvent, ...performer }: Performer, parts: AdminParts): Promise<OperationContext<unknown>> {
  const workspace = await parts.workspaces.get(performer.principal.workspace);
  const emit = (event: unknown): void => onEvent?.(workspace.masker.value(event));
  const ask: OperationContext['ask'] = onEvent && ((question) => askQuestion(parts.store, question, performer, emit));
  return { ...parts, ...performer, workspace, emit, ask };
}
