import { type ReactNode, useMemo, useState } from 'react';
import type { Provider } from '../../../src/config/provider.ts';
import type { ServerConfig } from '../../../src/config/schema.ts';
import { useRight } from '../../api/me.ts';
import type { Editable } from '../../draft/draft.ts';
import { go } from '../../lib/address.ts';
import { own } from '../../lib/json.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Actions, Dialog } from '../../ui/dialog.tsx';
import { Field, Form, Input } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';
import { NeededSecrets } from '../access/needed-secrets.tsx';
import { withEntry } from '../servers/entries.ts';
import { ViewChoice } from '../servers/view-choice.tsx';
import { SourceFields } from './source-fields.tsx';
import { KINDS, type Kind, TEMPLATES, withSecrets } from './templates.ts';
import { useCheck } from './use-check.ts';

const STEPS = ['Kind', 'Details', 'Secrets'] as const;

const SECRET_HINTS = {
  package: 'The package gets each as an environment variable.',
  code: 'Your functions get each as an argument, named in lower case, that no caller sees or sets.',
};

export function Wizard({ draft, taken, onClose }: { draft: Editable; taken: string[]; onClose(): void }): ReactNode {
  const isOperator = useRight('operator');
  const [step, setStep] = useState(0);
  const [kind, setKind] = useState<Kind>(isOperator ? 'python' : 'sandbox');
  const [name, setName] = useState('');
  const [details, setDetails] = useState<Provider>(TEMPLATES[kind]);
  const [secretNames, setSecretNames] = useState('');
  const [views, setViews] = useState<string[]>([]);
  const provider = useMemo(
    () => withSecrets(details, kind === 'rest' ? [] : [...new Set(secretNames.match(/[A-Za-z_]\w*/g))]),
    [details, kind, secretNames],
  );
  const check = useCheck(provider);
  const isTaken = taken.includes(name) || own(draft.config.mcp_servers, name) !== undefined;
  const isLast = step === STEPS.length - 1;

  function advance(): void {
    if (!isLast) return setStep(step + 1);
    draft.edit((config) => withEntry(config, name, { provider } as ServerConfig, views));
    go('studio', name);
  }

  function choose(next: Kind): void {
    setKind(next);
    setDetails(TEMPLATES[next]);
  }

  return (
    <Dialog title="New provider" width="medium" isForm onClose={onClose}>
      <ol className="grid grid-cols-3 gap-2 text-xs font-medium">
        {STEPS.map((title, index) => (
          <li
            key={title}
            aria-current={index === step && 'step'}
            className={`border-t-2 pt-1.5 ${index <= step ? 'border-accent text-accent' : 'text-soft'}`}
          >
            {index + 1}. {title}
          </li>
        ))}
      </ol>
      <Form onSubmit={advance}>
        {step === 0 && (
          <Choice
            look="cards"
            label="Kind"
            value={kind}
            options={KINDS.filter(([each]) => isOperator || each === 'sandbox')}
            onChange={choose}
          />
        )}
        {step === 1 && (
          <>
            <Field label="Name" hint="Its tools are exposed with this name before theirs.">
              <Input autoFocus required pattern="[\w\-]{1,40}" placeholder="orders" value={name} onChange={setName} />
            </Field>
            {isTaken && <Notice tone="warn">There is a server of that name already. Choose another.</Notice>}
            <SourceFields provider={details} onChange={setDetails} />
            <ViewChoice config={draft.config} chosen={views} onChange={setViews} />
          </>
        )}
        {isLast && kind !== 'rest' && (
          <Field
            label="Names of the secrets that it needs, if any"
            hint={SECRET_HINTS[kind === 'package' ? kind : 'code']}
          >
            <Input autoFocus isCode placeholder="SHOP_TOKEN, SHOP_ID" value={secretNames} onChange={setSecretNames} />
          </Field>
        )}
        {isLast && <NeededSecrets needs={check.secrets} />}
        {isLast && kind === 'rest' && check.secrets.length === 0 && <p className="text-soft">It needs no secret.</p>}
        {isLast && check.problems.length > 0 && <Notice tone="warn">{check.problems.join('\n')}</Notice>}
        <Actions>
          <Button onClick={step === 0 ? onClose : () => setStep(step - 1)}>{step === 0 ? 'Cancel' : 'Back'}</Button>
          <Button type="submit" look="primary" disabled={step > 0 && isTaken}>
            {isLast ? 'Create' : 'Next'}
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
