import { type ReactNode, useState } from 'react';
import type { Provider } from '../../../src/config/provider.ts';
import type { Tool } from '../../../src/protocol/mcp.ts';
import { asJson } from '../../api/client.ts';
import { useMe } from '../../api/me.ts';
import { useStream } from '../../api/use-stream.ts';
import { Arguments } from '../../forms/arguments-form.tsx';
import { count } from '../../lib/format.ts';
import type { Fields } from '../../lib/json.ts';
import { Code } from '../../ui/code.tsx';
import { Field, Form, Group, Select } from '../../ui/field.tsx';
import { Failure, Notice } from '../../ui/notice.tsx';
import { Card } from '../../ui/page.tsx';
import { RunButtons } from '../../ui/run-buttons.tsx';
import { Result } from '../inspector/result.tsx';
import { UnderWay } from '../inspector/under-way.tsx';

/** Runs the provider as it stands in the editor, in a process of its own. Nothing is published. */
export function TestRun({ name, provider }: { name: string; provider: Provider }): ReactNode {
  const { views } = useMe();
  const { run, isRunning, start, stop } = useStream('providers.test');
  /** What the last run listed, which is the only way to know the tools of a package or an API. */
  const [listed, setListed] = useState<Tool[]>([]);
  const [wanted, setWanted] = useState('');
  const [values, setValues] = useState<Fields>({});
  const schemas = new Map<string, unknown>(provider.tools ? [] : listed.map((each) => [each.name, each.inputSchema]));
  for (const declared of provider.tools ?? []) {
    if (declared.name)
      schemas.set(
        declared.name,
        declared.input_schema ?? listed.find((each) => each.name === declared.name)?.inputSchema,
      );
  }
  const tool = schemas.has(wanted) ? wanted : schemas.keys().next().value;
  const output = run?.events.flatMap((event) => (event.type === 'output' ? event.text : [])) ?? [];
  const outcome = run?.result;

  async function test(): Promise<void> {
    const view = views.includes('default') ? 'default' : views[0];
    const { result } = await start({ name, view, tool, provider: asJson(provider), arguments: asJson(values) });
    if (result?.tools.length) setListed(result.tools);
  }

  function choose(next: string): void {
    setWanted(next);
    setValues({});
  }

  return (
    <Card title="Test run" isFlush>
      <div className="flex flex-col gap-4 overflow-y-auto p-4 *:shrink-0">
        <Form onSubmit={test}>
          {tool === undefined ? (
            <p className="text-soft">Start it once to see which tools it has. Nothing is published by that.</p>
          ) : (
            <>
              <Field label="Tool">
                <Select className="font-mono text-xs" value={tool} options={[...schemas.keys()]} onChange={choose} />
              </Field>
              <Arguments key={tool} schema={schemas.get(tool)} value={values} onChange={setValues} />
            </>
          )}
          <RunButtons isRunning={isRunning} onStop={stop}>
            {tool === undefined ? 'List its tools' : 'Run the test'}
          </RunButtons>
        </Form>
        {run?.state === 'running' && <UnderWay events={run.events} />}
        <Failure error={run?.error ?? outcome?.error} />
        {outcome && outcome.warnings.length > 0 && <Notice tone="warn">{outcome.warnings.join('\n')}</Notice>}
        {outcome?.result && <Result result={outcome.result} ms={outcome.duration_ms ?? undefined} />}
        {outcome && !outcome.result && !outcome.error && (
          <Notice tone="good">It started, with {count(outcome.tools.length, 'tool')}.</Notice>
        )}
        {output.length > 0 && (
          <Group label="Console output">
            <Code label="console output" text={output.join('\n')} follows />
          </Group>
        )}
      </div>
    </Card>
  );
}
