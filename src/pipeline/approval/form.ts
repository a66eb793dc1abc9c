import { isObject, type JsonObject } from '../../protocol/json.ts';
import type { Question } from '../../protocol/mcp.ts';
import { ELICIT } from '../../protocol/questions.ts';
import { printable, printableLines } from '../../safety/printable.ts';
import type { ApprovalRequest } from '../../store/approvals.ts';

/** A person must see all that they approve, and a client's dialog is no place for more. */
const LONGEST_ARGUMENTS = 100_000;

/** JSON keeps an argument's own line breaks and quotes from passing for more of the message. */
export function describeRequest({ tool, server, risk, arguments: args }: ApprovalRequest): string {
  return [
    `Tool: ${printable(tool)}`,
    `Server: ${printable(server)}`,
    `Risk: ${risk.level} (${printable(risk.reasons.join(', '))})`,
    `Arguments: ${printableLines(JSON.stringify(args, undefined, 2))}`,
  ].join('\n');
}

/** The field is required and has no default, so a client that accepts forms by itself has not said yes. */
export function approvalForm(request: ApprovalRequest): Question | undefined {
  const details = describeRequest(request);
  if (details.length > LONGEST_ARGUMENTS) return undefined;
  const approve = { type: 'boolean', title: 'Approve this call', description: 'It runs once, with these arguments.' };
  const requestedSchema = { type: 'object', properties: { approve }, required: ['approve'] };
  return { method: ELICIT, params: { message: `Toolyard asks for your approval.\n\n${details}`, requestedSchema } };
}

export function isYes({ action, content }: JsonObject): boolean {
  return action === 'accept' && isObject(content) && content.approve === true;
}
