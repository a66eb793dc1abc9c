import { type ReactNode, useState } from 'react';
import { useAction, useRead } from '../../api/hooks.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Field, Input } from '../../ui/field.tsx';
import { Failure } from '../../ui/notice.tsx';

export interface Need {
  name: string;
  description?: string;
}

/** The `${NAME}` references in a piece of configuration that have no fallback. */
export function referencesIn(value: unknown): Need[] {
  const names = [...JSON.stringify(value).matchAll(/\$\{([A-Za-z_]\w*)\}/g)].map(([, name = '']) => name);
  return [...new Set(names)].map((name) => ({ name }));
}

/** Asks for secrets in the midst of another form. Each is stored by itself, and never enters the draft. */
export function NeededSecrets({ needs }: { needs: readonly Need[] }): ReactNode {
  const known = useRead('secrets.list', { all: true }).data ?? [];
  return needs.map((need) => (
    <NeededSecret
      key={need.name}
      need={need}
      isSet={known.some(({ name, source }) => name === need.name && source !== null)}
    />
  ));
}

function NeededSecret({ need: { name, description }, isSet }: { need: Need; isSet: boolean }): ReactNode {
  const [value, setValue] = useState('');
  const save = useAction('secrets.set', () => setValue(''));
  const store = (): void => {
    if (value !== '' && !save.isPending) save.mutate({ name, value });
  };
  const label = (
    <span className="flex items-center gap-2">
      <span className="font-mono">{name}</span>{' '}
      <Badge tone={isSet ? 'good' : 'warn'}>{isSet ? 'Set' : 'Not set'}</Badge>
    </span>
  );
  return (
    <Field label={label} hint={description}>
      <div className="flex gap-2">
        <Input
          type="password"
          autoComplete="new-password"
          placeholder={isSet ? 'A new value replaces it' : 'Its value'}
          value={value}
          onChange={setValue}
          // A first value is stored on leaving the field, so that going on with the form does not drop it.
          onBlur={isSet ? undefined : store}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            store();
          }}
        />
        <Button aria-label={`Store ${name}`} disabled={value === ''} isBusy={save.isPending} onClick={store}>
          Store
        </Button>
      </div>
      <Failure error={save.error} />
    </Field>
  );
}
