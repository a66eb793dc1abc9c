import type { ViewConfig } from '../../../src/config/schema.ts';
import { lowered } from '../../../src/safety/levels.ts';
import type { OutputOf } from '../../api/client.ts';
import type { ServerStatus } from '../servers/state.tsx';
import { type Picked, pickerOf } from './selection.ts';

export type Choices = OutputOf<'draft.choices'>;
export type ToolChoice = Choices[number]['tools'][number];

export interface ToolState extends Picked {
  kind: 'tool';
  key: string;
  server: string;
  tool: ToolChoice;
  risk: ToolChoice['risk'];
  needsApproval: boolean;
  /** Why it cannot be ticked, if it cannot. `approvalHelps` when asking a person would bring it under the cap. */
  bar?: { label: string; reason: string; approvalHelps?: boolean };
}

export interface ServerState {
  kind: 'server';
  key: string;
  status: ServerStatus;
  tools: ToolState[];
  exposed: number;
}

function barOf({ tool, risk, needsApproval }: ToolState, view: ViewConfig, isProvider: boolean): ToolState['bar'] {
  const { max_risk: cap = 'L5', read_only, expose } = view;
  if (!tool.allowed) return { label: 'Hidden', reason: "Its server's entry hides it from every view." };
  if (expose === (isProvider ? 'composed-only' : 'builtin-only')) {
    return { label: 'Other kind', reason: `This view takes ${isProvider ? 'no' : 'only'} providers.` };
  }
  if (read_only && !tool.read_only) return { label: 'Not read-only', reason: 'This view takes only read-only tools.' };
  if ((needsApproval ? lowered(risk.level) : risk.level) <= cap) return undefined;
  const approvalHelps = lowered(risk.level) <= cap;
  const wayOut = approvalHelps
    ? 'Requiring approval lowers it by one level, which is enough.'
    : 'Raise the cap to expose it.';
  return { label: 'Over the cap', reason: `Its risk is above this view's cap of ${cap}. ${wayOut}`, approvalHelps };
}

export const isExposed = ({ isChosen, bar }: ToolState): boolean => isChosen && !bar;

export const keyOfTool = (server: string, tool: string): string => `${server}\n${tool}`;

/** Every server and tool as one view has them. */
export function statesOf(servers: ServerStatus[], choices: Choices, view: ViewConfig): ServerState[] {
  const toolsByServer = new Map(choices.map(({ server, tools }) => [server, tools]));
  return servers.map((status) => {
    const pick = pickerOf(view, status.name);
    const tools = (toolsByServer.get(status.name) ?? []).map((tool) => {
      const { isChosen, settings } = pick(tool.name);
      const state: ToolState = {
        kind: 'tool',
        key: keyOfTool(status.name, tool.name),
        server: status.name,
        tool,
        isChosen,
        settings,
        risk: settings.risk
          ? { level: settings.risk, reasons: ['set for this view', ...tool.risk.reasons] }
          : tool.risk,
        needsApproval: tool.require_approval || view.require_approval === true || settings.require_approval === true,
      };
      state.bar = barOf(state, view, status.kind === 'provider');
      return state;
    });
    return { kind: 'server', key: status.name, status, tools, exposed: tools.filter(isExposed).length };
  });
}
