import { ArrowRight, ChevronUp, Pencil } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Withheld } from '../../../src/views/route.ts';
import { classes } from '../../lib/classes.ts';
import { capitalized, visible } from '../../lib/format.ts';
import { BADGE, Badge, TONES } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/field.tsx';
import { Popover } from '../../ui/popover.tsx';
import { RiskChip } from '../../ui/risk.tsx';
import { isExposed, type ToolState } from './rows.ts';
import { pickerOf, withSetting, withTools } from './selection.ts';
import { ToolEditor } from './tool-editor.tsx';
import type { ViewDraft } from './view-draft.ts';

interface ToolRowProps {
  state: ToolState;
  editing: ViewDraft;
  /** Why the gateway keeps it out, even when it is ticked. */
  withheld: Pick<Withheld, 'isHeld' | 'reason'> | undefined;
  isOpen: boolean;
  onOpen(isOpen: boolean): void;
}

export function ToolRow({ state, editing, withheld, isOpen, onOpen }: ToolRowProps): ReactNode {
  const { server, tool, settings, bar } = state;
  const { view, isLocked, change } = editing;
  const isOn = isExposed(state);
  const label = `${tool.name} of ${server}`;
  const held = withheld &&
    (isOn || withheld.isHeld) && { label: withheld.isHeld ? 'Held' : 'Kept out', reason: capitalized(withheld.reason) };
  const obstacle = bar ?? held;

  const row = useRef<HTMLDivElement>(null);

  /** The editor of a row that is low on the screen would open out of sight. */
  function toggle(): void {
    const isLow = (row.current?.getBoundingClientRect().top ?? 0) > innerHeight / 2;
    onOpen(!isOpen);
    if (!isOpen && isLow) requestAnimationFrame(() => row.current?.scrollIntoView({ block: 'start' }));
  }

  /** Only a chosen tool has settings, so changing one ticks it. */
  function set(path: string[], value: unknown): void {
    change((now) => withSetting(withTools(now, server, [tool.name], true), server, tool.name, path, value));
  }

  return (
    <div ref={row} className={classes('border-b', isOpen ? 'bg-page' : 'hover:bg-page')}>
      <div className="flex min-h-11 flex-wrap items-center gap-x-3 py-1.5 pr-2 pl-4">
        <Checkbox
          aria-label={`Expose ${label}`}
          className="min-w-0 flex-1 basis-56 sm:pl-6"
          checked={isOn}
          disabled={isLocked || bar !== undefined}
          onChange={(wanted) => change((now) => withTools(now, server, [tool.name], wanted))}
        >
          <span className="ml-1 min-w-0">
            <span className="flex items-center gap-1.5 font-mono text-xs font-medium">
              <span className={classes('truncate', settings.name !== undefined && 'text-soft')}>
                {visible(tool.name)}
              </span>
              {settings.name && <ArrowRight size={12} className="shrink-0 text-soft" />}
              {settings.name && <span className="truncate text-accent">{settings.name}</span>}
            </span>
            <span className="block truncate text-xs text-soft">
              {settings.description?.replace('{original}', () => tool.summary) ?? tool.summary}
            </span>
          </span>
        </Checkbox>
        <div className="ml-auto flex items-center gap-3">
          {settings.parameters && <Badge tone="accent">Reshaped</Badge>}
          {obstacle && (
            <Popover note={obstacle.reason} className={classes(BADGE, TONES[bar ? 'neutral' : 'warn'], 'h-6')}>
              {obstacle.label}
            </Popover>
          )}
          <span className="sm:w-22">
            <RiskChip risk={state.risk} />
          </span>
          <Checkbox
            aria-label={`Approval for ${label}`}
            className="text-xs text-soft has-checked:text-ink"
            checked={state.needsApproval && (state.isChosen || !settings.require_approval)}
            disabled={
              isLocked ||
              tool.require_approval ||
              view.require_approval ||
              (bar && !bar.approvalHelps && !settings.require_approval)
            }
            onChange={(wanted) => set(['require_approval'], wanted || (inherits(state, editing) ? false : undefined))}
          >
            Approval
          </Checkbox>
          <IconButton
            label={`Edit ${label}`}
            aria-expanded={isOpen}
            icon={isOpen ? ChevronUp : Pencil}
            disabled={!tool.allowed}
            onClick={toggle}
          />
        </div>
      </div>
      {isOpen && <ToolEditor state={state} isLocked={isLocked} set={set} />}
    </div>
  );
}

/** Whether a pattern asks for approval, which the tool's own entry must then say no to. */
function inherits({ server, tool }: ToolState, { view }: ViewDraft): boolean {
  const without = withSetting(view, server, tool.name, ['require_approval'], undefined);
  return pickerOf(without, server)(tool.name).settings.require_approval === true;
}
