import type { ReactNode } from 'react';
import type { Provider } from '../../../src/config/provider.ts';
import { useRight } from '../../api/me.ts';
import { Lines } from '../../forms/lines.tsx';
import { setIn, setSparse } from '../../lib/json.ts';
import { Field, Input, Select } from '../../ui/field.tsx';
import { RestFields } from './rest-fields.tsx';
import { kindOf } from './templates.ts';

export interface ProviderProps {
  provider: Provider;
  onChange(provider: Provider): void;
}

const ACCESS = [
  ['read', 'Read'],
  ['write', 'Read and write'],
] as const;

/** What a provider of each kind runs on, or reaches. */
export function SourceFields({ provider, onChange }: ProviderProps): ReactNode {
  const isOperator = useRight('operator');
  const set = (path: string[], value: unknown): void => onChange(setIn(provider, path, value));
  const kind = kindOf(provider);
  if (kind === 'rest') return <RestFields rest={provider.rest ?? {}} onChange={(rest) => set(['rest'], rest)} />;
  if (kind === 'sandbox') {
    const { hosts, folder, access } = provider.sandbox ?? {};
    return (
      <>
        <Field label="Hosts that it may fetch from" hint="One to a line. With none, it has no network.">
          <Lines placeholder="api.example.com" value={hosts} onChange={(lines) => set(['sandbox', 'hosts'], lines)} />
        </Field>
        <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
          <Field label="Folder that it may use" hint={!isOperator && 'Only an operator may give it one.'}>
            <Input
              isCode
              disabled={!isOperator}
              placeholder="None"
              value={folder ?? ''}
              onChange={(text) => set(['sandbox', 'folder'], text || undefined)}
            />
          </Field>
          <Field label="There it may">
            <Select
              disabled={!isOperator || !folder}
              value={access ?? 'read'}
              options={ACCESS}
              onChange={(next) => set(['sandbox', 'access'], next)}
            />
          </Field>
        </div>
      </>
    );
  }
  const key = provider.npx ? 'npx' : 'package';
  return (
    <>
      {kind === 'package' && (
        <>
          <Field label="Command" hint="A whole command line. It is split as a shell would, and run without one.">
            <Input
              isCode
              required
              placeholder="npx -y @modelcontextprotocol/server-memory"
              value={provider[key]?.command ?? ''}
              onChange={(text) => set([key, 'command'], text)}
            />
          </Field>
          <Field label="Git repository to run it in (optional)">
            <Input
              isCode
              value={provider.repository?.url ?? ''}
              onChange={(text) => onChange(setSparse(provider, ['repository', 'url'], text || undefined) ?? {})}
            />
          </Field>
        </>
      )}
      <Field label="Packages to install" hint="One to a line. They go into an environment of its own.">
        <Lines
          placeholder={kind === 'python' ? 'httpx' : undefined}
          value={provider.requirements}
          onChange={(lines) => set(['requirements'], lines)}
        />
      </Field>
      <Field label="Set-up commands" hint="One to a line. They run once for each change.">
        <Lines value={provider.setup_commands} onChange={(lines) => set(['setup_commands'], lines)} />
      </Field>
    </>
  );
}
