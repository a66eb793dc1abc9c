import type { ReactNode } from 'react';
import { LEVEL_NAMES, RISK_LEVELS } from '../../../src/safety/levels.ts';
import { Checkbox, Field, Select } from '../../ui/field.tsx';
import { Card } from '../../ui/page.tsx';
import type { ViewDraft } from './view-draft.ts';

export const LEVEL_OPTIONS = RISK_LEVELS.slice(1).map((level) => [level, `${level} ${LEVEL_NAMES[level]}`] as const);

const MODES = {
  direct: ['Direct', 'Clients list every tool.'],
  search: ['Search', 'The model finds tools by searching, so few are listed.'],
  search_per_server: ['Search per server', 'Each server gets search tools of its own.'],
  code: ['Code', 'The model searches, then calls tools from a script.'],
} as const;

/** What holds for the whole view. */
export function Rules({ editing: { view, isLocked, set } }: { editing: ViewDraft }): ReactNode {
  const mode = view.exposure_mode ?? 'direct';
  return (
    <Card title="Rules" className="shrink-0">
      <fieldset disabled={isLocked} className="flex min-w-0 flex-col gap-3">
        <Field label="Exposure mode" hint={MODES[mode][1]}>
          <Select<string>
            value={mode}
            options={Object.entries(MODES).map(([value, [label]]) => [value, label])}
            onChange={(next) => set(['exposure_mode'], next === 'direct' ? undefined : next)}
          />
        </Field>
        <Field label="Risk cap">
          <Select
            value={view.max_risk ?? 'L5'}
            options={[...LEVEL_OPTIONS.slice(0, -1), ['L5', 'None']]}
            onChange={(level) => set(['max_risk'], level === 'L5' ? undefined : level)}
          />
        </Field>
        <div className="flex flex-col">
          <Checkbox
            checked={view.require_approval === true}
            onChange={(isOn) => set(['require_approval'], isOn || undefined)}
          >
            Approval for every call
          </Checkbox>
          <Checkbox checked={view.read_only === true} onChange={(isOn) => set(['read_only'], isOn || undefined)}>
            Read-only tools only
          </Checkbox>
        </div>
      </fieldset>
    </Card>
  );
}
