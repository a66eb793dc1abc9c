import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../lib/classes.ts';
import { count, number } from '../../lib/format.ts';
import { Checkbox } from '../../ui/field.tsx';
import { RiskChip } from '../../ui/risk.tsx';
import { StateDot, transportOf } from '../servers/state.tsx';
import { isExposed, type ServerState, type ToolState } from './rows.ts';

/** The state of a box that stands for all of these tools. Those that cannot be ticked do not count. */
export function tickOf(tools: ToolState[]): { checked: boolean; isMixed: boolean } {
  const exposed = tools.filter(isExposed).length;
  const checked = exposed > 0 && exposed === tools.filter(({ bar }) => !bar).length;
  return { checked, isMixed: exposed > 0 && !checked };
}

interface ServerRowProps {
  server: ServerState;
  isFolded: boolean;
  isLocked: boolean;
  onFold(isFolded: boolean): void;
  onTick(isOn: boolean): void;
}

export function ServerRow({ server, isFolded, isLocked, onFold, onTick }: ServerRowProps): ReactNode {
  const { status, tools, exposed } = server;
  return (
    <div className="flex min-h-11 items-center gap-2 border-b bg-sunken px-4">
      <Checkbox
        aria-label={`Expose all tools of ${status.name}`}
        {...tickOf(tools)}
        disabled={isLocked || tools.length === 0}
        onChange={onTick}
      />
      <button
        type="button"
        aria-expanded={!isFolded}
        className="flex min-h-8 min-w-0 items-center gap-1 rounded font-semibold"
        onClick={() => onFold(!isFolded)}
      >
        <ChevronRight
          size={14}
          className={classes('shrink-0 text-soft transition-transform', !isFolded && 'rotate-90')}
        />
        <span className="truncate">{status.name}</span>
      </button>
      <RiskChip risk={status.risk} />
      <span className="text-xs text-soft max-sm:hidden">{transportOf(status)}</span>
      {status.state !== 'ready' && (
        <span className="text-xs text-soft">
          <StateDot server={status} />
        </span>
      )}
      <span className="ml-auto text-xs whitespace-nowrap text-soft tabular-nums">
        {count(status.tools, 'tool')} ·{' '}
        <span className={classes(exposed > 0 && 'font-medium text-ink')}>{number(exposed)} exposed</span>
      </span>
    </div>
  );
}
