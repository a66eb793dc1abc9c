import { type ReactNode, useRef } from 'react';
import type { ServerConfig } from '../../../src/config/schema.ts';
import { Lines } from '../../forms/lines.tsx';
import { NumberInput } from '../../forms/number-input.tsx';
import { Pairs } from '../../forms/pairs.tsx';
import { setIn } from '../../lib/json.ts';
import { Choice } from '../../ui/choice.tsx';
import { Checkbox, Field, Input, Select } from '../../ui/field.tsx';
import { Disclosure } from '../../ui/page.tsx';

const KINDS = [
  ['command', 'Command'],
  ['url', 'URL'],
] as const;

const SECRET_HINT = 'Write ${NAME} for a secret. You are then asked for its value, which is stored encrypted.';

/** A key's label, then its values, of which the empty one leaves the key out. */
const OPTIONS = {
  protocol: [
    'Protocol era',
    [
      ['', 'Detect'],
      ['legacy', 'Legacy'],
      ['modern', 'Modern'],
    ],
  ],
  scope: [
    'One connection',
    [
      ['', 'As usual'],
      ['shared', 'For everyone'],
      ['user', 'For each user'],
      ['session', 'For each session'],
    ],
  ],
  on_change: [
    'A changed tool is',
    [
      ['', 'Held for review'],
      ['accept', 'Accepted'],
    ],
  ],
} as const;

interface ServerFieldsProps {
  entry: ServerConfig;
  /** What must be added to the arguments. */
  argument?: string;
  onChange(entry: ServerConfig): void;
}

export function ServerFields({ entry, argument, onChange }: ServerFieldsProps): ReactNode {
  const kind = entry.url === undefined ? 'command' : 'url';
  const otherKind = useRef<ServerConfig>(undefined);
  const set = (key: keyof ServerConfig, value: unknown): void => onChange(setIn(entry, [key], value));

  /** Only the way to reach it changes, and what was typed for the other kind comes back with it. */
  function switchTo(next: typeof kind): void {
    const { command, args, env, cwd, url, headers, oauth, transport, ...common } = entry;
    onChange({ ...(otherKind.current ?? { [next]: '' }), ...common });
    otherKind.current = { command, args, env, cwd, url, headers, oauth, transport };
  }

  return (
    <>
      <Choice label="Kind of server" value={kind} options={KINDS} onChange={switchTo} />
      {kind === 'command' && (
        <>
          <Field
            label="Command"
            hint={
              /\s/.test(entry.command?.trim() ?? '') && 'This is taken as one program’s name. Put its arguments below.'
            }
          >
            <Input
              isCode
              required
              placeholder="npx"
              value={entry.command ?? ''}
              onChange={(text) => set('command', text)}
            />
          </Field>
          <Field
            label="Arguments"
            hint={
              argument
                ? `One to a line. Add a last one: ${argument}`
                : 'One to a line, without quotes. No shell is involved.'
            }
          >
            <Lines
              placeholder={'-y\n@modelcontextprotocol/server-memory'}
              value={entry.args}
              onChange={(lines) => set('args', lines)}
            />
          </Field>
          <Pairs
            label="Environment"
            noun="variable"
            hint={SECRET_HINT}
            example={['API_TOKEN', '${API_TOKEN}']}
            value={entry.env}
            onChange={(table) => set('env', table)}
          />
        </>
      )}
      {kind === 'url' && (
        <>
          <Field label="URL">
            <Input
              isCode
              required
              placeholder="https://example.com/mcp"
              value={entry.url}
              onChange={(text) => set('url', text.trim())}
            />
          </Field>
          <Pairs
            label="Headers"
            noun="header"
            hint={SECRET_HINT}
            example={['Authorization', 'Bearer ${API_TOKEN}']}
            value={entry.headers}
            onChange={(table) => set('headers', table)}
          />
          <Checkbox checked={Boolean(entry.oauth)} onChange={(isOn) => set('oauth', isOn || undefined)}>
            Each user signs in with OAuth
          </Checkbox>
        </>
      )}
      <Disclosure label="More settings">
        <div className="grid gap-4 sm:grid-cols-3">
          <Field label="Prefix of tool names">
            <Input
              isCode
              pattern="[\w\-]{0,32}"
              placeholder={entry.prefix === '' ? 'None' : 'Its name and _'}
              value={entry.prefix ?? ''}
              onChange={(text) => set('prefix', text || undefined)}
            />
          </Field>
          <Field label="Timeout in seconds">
            <NumberInput
              placeholder="60"
              value={entry.timeout_seconds}
              onChange={(seconds) => set('timeout_seconds', seconds)}
            />
          </Field>
          {kind === 'command' ? (
            <Field label="Working folder">
              <Input isCode value={entry.cwd ?? ''} onChange={(text) => set('cwd', text || undefined)} />
            </Field>
          ) : (
            <Field label="Transport">
              <Select
                value={entry.transport ?? ''}
                options={[
                  ['', 'Detect'],
                  ['http', 'Streamable HTTP'],
                  ['sse', 'SSE'],
                ]}
                onChange={(next) => set('transport', next || undefined)}
              />
            </Field>
          )}
          {(['protocol', 'scope', 'on_change'] as const).map((key) => (
            <Field key={key} label={OPTIONS[key][0]}>
              <Select<string>
                value={entry[key] ?? ''}
                options={OPTIONS[key][1]}
                onChange={(next) => set(key, next || undefined)}
              />
            </Field>
          ))}
        </div>
      </Disclosure>
    </>
  );
}
