import { Play, Square, SquareTerminal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRead } from '../../api/hooks.ts';
import { useStream } from '../../api/use-stream.ts';
import { go } from '../../lib/address.ts';
import { capitalized, duration } from '../../lib/format.ts';
import type { ScreenProps } from '../../shell/screens.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Code } from '../../ui/code.tsx';
import { Field, Form, Input, Select } from '../../ui/field.tsx';
import { Failure } from '../../ui/notice.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Progress } from '../../ui/states.tsx';

export function RunCommand({ path: [name = ''] }: ScreenProps): ReactNode {
  const providers = useRead('providers.list', {}).data?.map((provider) => provider.name) ?? [];
  const [command, setCommand] = useState('');
  const { run, isRunning, start, stop } = useStream('providers.run');
  const output = run?.events.flatMap((event) => (event.type === 'output' ? event.text : [])) ?? [];
  return (
    <Page
      title="Run Command"
      lead="Runs once on the gateway's machine, with a provider's packages and folder. Each command is audited."
    >
      <Form className="sm:flex-row sm:items-end sm:gap-2" onSubmit={() => start({ name: name || undefined, command })}>
        <Field label="Environment" className="sm:w-52">
          <Select value={name} options={[['', 'No provider'], ...providers]} onChange={(next) => go('run', next)} />
        </Field>
        <Field label="Command" className="flex-1">
          <Input isCode required placeholder="python -m pip list" value={command} onChange={setCommand} />
        </Field>
        <div className="flex gap-2">
          <Button type="submit" look="primary" icon={Play} isBusy={isRunning}>
            Run
          </Button>
          <Button icon={Square} disabled={!isRunning} onClick={stop}>
            Stop
          </Button>
        </div>
      </Form>
      <Failure error={run?.error} />
      <Card title="Output">
        {!run && (
          <Empty icon={SquareTerminal} title="Nothing has run">
            Enter a command, say to see which packages a provider has. Its output streams here.
          </Empty>
        )}
        {output.length > 0 && <Code label="output" className="max-h-[55vh]" text={output.join('\n')} follows />}
        {isRunning && <Progress>Running…</Progress>}
        {run && !isRunning && (
          <p role="status" className="flex flex-wrap items-center gap-2 text-xs text-soft">
            <Badge tone={run.result?.exit_code === 0 ? 'good' : run.state === 'stopped' ? 'neutral' : 'bad'}>
              {capitalized(run.result?.ending ?? run.state)}
            </Badge>
            after {duration(run.ms ?? 0)}
            {run.result && <code className="wrap-anywhere">in {run.result.cwd}</code>}
          </p>
        )}
      </Card>
    </Page>
  );
}
