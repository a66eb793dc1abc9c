import { type ReactNode, useState } from 'react';
import { asJson } from '../../api/client.ts';
import { useStream } from '../../api/use-stream.ts';
import { Arguments } from '../../forms/arguments-form.tsx';
import { visible } from '../../lib/format.ts';
import type { Fields } from '../../lib/json.ts';
import { JsonBlock } from '../../ui/code.tsx';
import { Form } from '../../ui/field.tsx';
import { Markdown } from '../../ui/markdown.tsx';
import { Failure, Notice } from '../../ui/notice.tsx';
import { Card, Disclosure } from '../../ui/page.tsx';
import { RiskChip } from '../../ui/risk.tsx';
import { RunButtons } from '../../ui/run-buttons.tsx';
import type { Item, Target } from './items.ts';
import { Result } from './result.tsx';
import { UnderWay } from './under-way.tsx';

/** One item's form, and what came of sending it. */
export function Trial({ item, target }: { item: Item; target: Target }): ReactNode {
  const { name, description, definition, risk, schema, request } = item;
  const [values, setValues] = useState<Fields>({});
  const { run, isRunning, start, stop } = useStream('inspect.send');
  return (
    <Card title={<span className="font-mono">{visible(name)}</span>} actions={<RiskChip risk={risk} />} isFlush>
      <div className="grid min-h-0 flex-1 grid-cols-1 overflow-y-auto max-xl:content-start max-xl:divide-y xl:grid-cols-2 xl:grid-rows-1 xl:divide-x">
        <Form
          className="p-4 *:shrink-0 xl:overflow-y-auto"
          onSubmit={() =>
            request && start({ ...target, method: request.method, params: asJson(request.params(values)) })
          }
        >
          {description && (
            <div className="text-soft">
              <Markdown text={description} />
            </div>
          )}
          {schema !== undefined && <Arguments schema={schema} value={values} onChange={setValues} />}
          {request && (
            <>
              <RunButtons look="primary" isRunning={isRunning} onStop={stop}>
                {request.verb}
              </RunButtons>
              <Disclosure label="Definition">
                <JsonBlock label="definition" value={definition} revealsHidden />
              </Disclosure>
            </>
          )}
        </Form>
        <section aria-label="Result" className="flex flex-col gap-3 bg-page p-4 *:shrink-0 xl:overflow-y-auto">
          {!run && <p className="m-auto py-6 text-soft">The result shows here.</p>}
          {run?.state === 'running' && <UnderWay events={run.events} />}
          {run?.state === 'stopped' && <Notice>Stopped. The call may or may not have run.</Notice>}
          <Failure error={run?.error} />
          {run?.result && <Result {...run.result} />}
        </section>
      </div>
    </Card>
  );
}
