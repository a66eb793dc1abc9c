import { type ReactNode, useState } from 'react';
import { duration } from '../../lib/format.ts';
import type { Fields } from '../../lib/json.ts';
import { Badge } from '../../ui/badge.tsx';
import { Choice } from '../../ui/choice.tsx';
import { JsonBlock } from '../../ui/code.tsx';
import { Content } from '../../ui/content.tsx';

const FORMS = [
  ['content', 'Content'],
  ['raw', 'Raw JSON'],
] as const;

export function Result({ result, ms }: { result: Fields; ms: number | undefined }): ReactNode {
  const [form, setForm] = useState<'content' | 'raw'>('content');
  return (
    <>
      <div className="flex items-center gap-2">
        <p role="status" className="mr-auto flex items-center gap-2">
          <Badge tone={result.isError ? 'bad' : 'good'}>{result.isError ? 'Error' : 'Success'}</Badge>
          {ms !== undefined && <span className="text-xs text-soft tabular-nums">{duration(ms)}</span>}
        </p>
        <Choice label="Show the result as" value={form} options={FORMS} onChange={setForm} />
      </div>
      {form === 'raw' ? <JsonBlock label="raw result" value={result} className="" /> : <Content result={result} />}
    </>
  );
}
