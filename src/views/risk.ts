import type { ServerConfig, ToolConfig, ViewConfig } from '../config/schema.ts';
import { isObject } from '../protocol/json.ts';
import type { Tool } from '../protocol/mcp.ts';
import { FLOORS_KEY, type Floor, highest, lowered, RISK_KEY, RISK_LEVELS, type RiskLevel } from '../safety/levels.ts';
import { type Assessment, assess, type ServerScore, scoreTool, type ToolScore } from '../safety/risk.ts';
import type { Finding } from '../safety/scan/finding.ts';
import type { Route } from './route.ts';
import { scoreServer } from './server-risk.ts';

/** A route's risk. `level` is what clients are shown, and `effective` is what `max_risk` caps. */
export interface Risk extends Assessment {
  effective: RiskLevel;
}

/** The risk of Toolyard's own read-only tools. */
export const VERIFIED: Risk = {
  level: 'L0',
  effective: 'L0',
  reasons: ["Toolyard's own read-only tool"],
  isReadOnly: true,
};

const assessed = new WeakMap<Tool, { score: ToolScore; server: ServerScore; assessment: Assessment }>();

/** A tool's level before the configuration has its say. */
function assessmentOf(tool: Tool, config: ServerConfig): Assessment {
  const server = scoreServer(config);
  const known = assessed.get(tool);
  if (known?.server === server) return known.assessment;
  const score = known?.score ?? scoreTool(tool);
  const assessment = assess(tool, score, server, config.provider ? statedFloors(tool) : []);
  assessed.set(tool, { score, server, assessment });
  return assessment;
}

/** Approval lowers the effective level by one, but not for a tool with a finding. */
export function riskOf(
  tool: Tool,
  config: ServerConfig,
  settings: ToolConfig,
  needsApproval: boolean,
  findings: readonly Finding[] = [],
): Risk {
  const assessment = assessmentOf(tool, config);
  const level = settings.risk ?? assessment.level;
  const overruled = settings.risk ? [`set by an admin (assessed as ${assessment.level})`] : [];
  return {
    level,
    effective: needsApproval && findings.length === 0 ? lowered(level) : level,
    reasons: [...overruled, ...assessment.reasons, ...findings.map(({ label }) => `finding: ${label}`)],
    isReadOnly: assessment.isReadOnly,
  };
}

/** The risk of a tool that calls others, such as a composite: that of the riskiest, and L1 at least. */
export function riskOfCalling(routes: readonly Route[]): Risk {
  const level = highest(['L1', ...routes.map(({ risk }) => risk.level)]);
  const riskiest = routes.find(({ risk }) => risk.level === level);
  return {
    level,
    effective: highest(['L1', ...routes.map(({ risk }) => risk.effective)]),
    reasons: riskiest ? [`calls ${riskiest.name}`, ...riskiest.risk.reasons] : ['calls no other tool'],
    isReadOnly: routes.every(({ risk }) => risk.isReadOnly),
  };
}

/** The definition with its level in `_meta`, in place of whatever its server put under Toolyard's keys. */
export function withRisk(tool: Tool, { level, reasons }: Risk): Tool {
  const foreign = tool._meta && Object.entries(tool._meta).filter(([key]) => !/^toolyard\//i.test(key));
  return { ...tool, _meta: { ...(foreign && Object.fromEntries(foreign)), [RISK_KEY]: { level, reasons } } };
}

/** Why a view's `max_risk` or `read_only` keeps a tool out, if one does. */
export function keptOutBy({ max_risk = 'L5', read_only }: ViewConfig, risk: Risk): string | undefined {
  if (risk.effective > max_risk) {
    const approved = risk.effective === risk.level ? '' : ` (${risk.effective} with approval)`;
    return `its risk ${risk.level}${approved} is above the view's max_risk ${max_risk}: ${risk.reasons.join(', ')}`;
  }
  if (!read_only || risk.isReadOnly) return undefined;
  return `the view is read_only, and the tool does not declare that or hits a floor: ${risk.reasons.join(', ')}`;
}

/** Why a view's `expose` keeps a server's tools out, if it does. */
export function unexposedBy({ expose }: ViewConfig, { provider }: ServerConfig): string | undefined {
  if (expose === 'builtin-only' && !provider)
    return 'the view has "expose: builtin-only", and its server is no provider';
  if (expose === 'composed-only' && provider)
    return 'the view has "expose: composed-only", and its server is a provider';
  return undefined;
}

function statedFloors({ _meta }: Tool): Floor[] {
  const floors = _meta?.[FLOORS_KEY];
  const isFloor = (floor: unknown): floor is Floor =>
    isObject(floor) && RISK_LEVELS.some((level) => level === floor.level) && typeof floor.reason === 'string';
  return Array.isArray(floors) ? floors.filter(isFloor) : [];
}
