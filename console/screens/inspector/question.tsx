import { ExternalLink } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { QuestionEvent } from '../../../src/admin/questions.ts';
import { asJson } from '../../api/client.ts';
import { useAction } from '../../api/hooks.ts';
import { parametersOf } from '../../forms/schema.ts';
import { SchemaFields } from '../../forms/schema-form.tsx';
import { visible, webAddress } from '../../lib/format.ts';
import type { Fields } from '../../lib/json.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Form } from '../../ui/field.tsx';
import { Failure } from '../../ui/notice.tsx';

/** An elicitation, answered in place. Toolyard's own, with its one boolean, is an approval. */
export function Question({ question: { id, params, server } }: { question: QuestionEvent }): ReactNode {
  const heading = useId();
  const parameters = parametersOf(params.requestedSchema);
  const defaults = parameters.flatMap(({ name, fallback }) => (fallback === undefined ? [] : [[name, fallback]]));
  const [values, setValues] = useState<Fields>(Object.fromEntries(defaults));
  const reply = useAction('questions.answer');
  const answer = (result: Fields): void => reply.mutate({ id, answer: asJson(result) });
  if (reply.isSuccess) return null;

  const consent =
    server === undefined && parameters.length === 1 && parameters[0]?.kind === 'boolean'
      ? parameters[0].name
      : undefined;
  const address = webAddress(params.url);
  const content = consent === undefined ? values : { [consent]: true };
  return (
    <Form
      aria-labelledby={heading}
      className="gap-3! rounded-lg border border-accent bg-panel p-4"
      onSubmit={() => answer({ action: 'accept', content: params.url ? undefined : content })}
    >
      <p id={heading} className="font-semibold">
        {consent === undefined ? `${server ?? 'Toolyard'} asks` : 'This call needs your approval'}
      </p>
      <p className="whitespace-pre-wrap wrap-anywhere">{visible(String(params.message ?? ''))}</p>
      {address && (
        <>
          <code className="wrap-anywhere">{address}</code>
          <LinkButton icon={ExternalLink} className="self-start" href={address} target="_blank" rel="noreferrer">
            Open it
          </LinkButton>
        </>
      )}
      {consent === undefined && <SchemaFields schema={params.requestedSchema} value={values} onChange={setValues} />}
      <Failure error={reply.error} />
      <div className="flex gap-2">
        <Button type="submit" look="primary" isBusy={reply.isPending}>
          {consent !== undefined ? 'Approve' : address ? 'Continue' : 'Answer'}
        </Button>
        <Button onClick={() => answer({ action: 'decline' })}>{consent === undefined ? 'Decline' : 'Deny'}</Button>
      </div>
    </Form>
  );
}
