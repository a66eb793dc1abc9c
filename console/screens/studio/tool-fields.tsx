import type { ReactNode } from 'react';
import type { ProviderTool } from '../../../src/config/provider.ts';
import { checkObject } from '../../forms/arguments-form.tsx';
import { JsonInput } from '../../forms/json-input.tsx';
import { Pairs } from '../../forms/pairs.tsx';
import { Rows } from '../../forms/rows.tsx';
import { setIn, setSparse } from '../../lib/json.ts';
import { Checkbox, Field, Input, TextArea } from '../../ui/field.tsx';
import type { ProviderProps } from './source-fields.tsx';

const HINTS = {
  readOnlyHint: 'Only reads',
  destructiveHint: 'May destroy data',
  idempotentHint: 'Safe to repeat',
} as const;

/** A provider's tools. Code needs each declared; of a package or an API, they pick and describe what it has. */
export function ToolFields({ provider, onChange }: ProviderProps): ReactNode {
  const hasCode = provider.code !== undefined || provider.code_file !== undefined;
  const tools = provider.tools ?? [];
  const blank: ProviderTool = hasCode ? { name: '', input_schema: { type: 'object', properties: {} } } : { name: '' };
  return (
    <>
      {!hasCode && (
        <p className="text-soft">With no tool named here, all are published. Name some, and only those are.</p>
      )}
      <Rows
        noun="tool"
        rows={tools}
        blank={blank}
        onChange={(rows) => onChange(setIn(provider, ['tools'], rows.length > 0 ? rows : undefined))}
      >
        {(tool, change, place) => (
          <fieldset aria-label={place} className="grid min-w-0 gap-3 rounded-lg border p-3">
            <div className="grid gap-3 sm:grid-cols-2">
              <Field label="Name">
                <Input isCode value={tool.name} onChange={(name) => change({ name })} />
              </Field>
              {hasCode && (
                <Field label="Function">
                  <Input
                    isCode
                    placeholder={tool.name}
                    value={tool.function ?? ''}
                    onChange={(text) => change({ function: text || undefined })}
                  />
                </Field>
              )}
            </div>
            <Field label="Description">
              <TextArea
                placeholder="What the model is told"
                value={tool.description ?? ''}
                onChange={(text) => change({ description: text || undefined })}
              />
            </Field>
            {hasCode && (
              <>
                <Field label="Schema of its arguments">
                  <JsonInput
                    value={tool.input_schema}
                    check={checkObject}
                    onChange={(schema) => change({ input_schema: schema as ProviderTool['input_schema'] })}
                  />
                </Field>
                <Pairs
                  label="Arguments filled from secrets"
                  noun="secret"
                  example={['token', 'SHOP_TOKEN']}
                  value={tool.secrets?.env}
                  onChange={(env) => change({ secrets: env && { env } })}
                />
              </>
            )}
            <div className="flex flex-wrap gap-x-4">
              {(Object.keys(HINTS) as (keyof typeof HINTS)[]).map((hint) => (
                <Checkbox
                  key={hint}
                  checked={tool.annotations?.[hint] === true}
                  onChange={(isOn) => change({ annotations: setSparse(tool.annotations, [hint], isOn || undefined) })}
                >
                  {HINTS[hint]}
                </Checkbox>
              ))}
            </div>
          </fieldset>
        )}
      </Rows>
    </>
  );
}
