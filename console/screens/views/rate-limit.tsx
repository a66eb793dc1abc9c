import { type ReactNode, useState } from 'react';
import type { ViewConfig } from '../../../src/config/schema.ts';
import { NumberInput } from '../../forms/number-input.tsx';
import { Field } from '../../ui/field.tsx';

type Limit = ViewConfig['rate_limit'];

const USUAL_SECONDS = 60;

/** Two fields, for a grid: the limit on calls to a view or to a tool. */
export function RateLimit({ limit, onChange }: { limit: Limit; onChange(limit: Limit): void }): ReactNode {
  const [seconds, setSeconds] = useState(limit?.per_seconds);
  return (
    <>
      <Field label="Most calls for each caller">
        <NumberInput
          step={1}
          placeholder="No limit"
          value={limit?.calls}
          onChange={(calls) => onChange(calls ? { calls, per_seconds: seconds || USUAL_SECONDS } : undefined)}
        />
      </Field>
      <Field label="Within seconds">
        <NumberInput
          disabled={!limit}
          placeholder={String(USUAL_SECONDS)}
          value={limit && (seconds || USUAL_SECONDS) !== limit.per_seconds ? limit.per_seconds : seconds}
          onChange={(typed) => {
            setSeconds(typed);
            onChange(limit && { ...limit, per_seconds: typed || USUAL_SECONDS });
          }}
        />
      </Field>
    </>
  );
}
