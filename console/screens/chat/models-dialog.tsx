import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ModelConfig } from '../../../src/config/chat.ts';
import { type Editable, isReviewing } from '../../draft/draft.ts';
import { LockNotice } from '../../draft/with-draft.tsx';
import { setSparse } from '../../lib/json.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Actions, Dialog } from '../../ui/dialog.tsx';
import { Field, Form, Input } from '../../ui/field.tsx';
import { NeededSecrets, referencesIn } from '../access/needed-secrets.tsx';

const PRESETS = {
  Ollama: { url: 'http://localhost:11434/v1', model: '' },
  'OpenAI-compatible': { url: 'https://api.openai.com/v1', model: '', api_key: '${OPENAI_API_KEY}' },
  Anthropic: { api: 'anthropic', url: 'https://api.anthropic.com/v1', model: '', api_key: '${ANTHROPIC_API_KEY}' },
} satisfies Record<string, ModelConfig>;

type Preset = keyof typeof PRESETS;

export function ModelsDialog({ draft, onClose }: { draft: Editable; onClose(): void }): ReactNode {
  const [preset, setPreset] = useState<Preset>('Ollama');
  const [model, setModel] = useState<ModelConfig>(PRESETS.Ollama);
  const models = Object.entries(draft.config.chat?.models ?? {});

  function propose(name: string, entry: ModelConfig | undefined): void {
    draft.edit((config) => setSparse(config, ['chat', 'models', name], entry) ?? {});
    onClose();
    isReviewing.set(true);
  }

  function choose(next: Preset): void {
    setPreset(next);
    setModel(PRESETS[next]);
  }

  return (
    <Dialog title="Models" width="medium" isForm onClose={onClose}>
      <LockNotice draft={draft} />
      <ul className="divide-y rounded-lg border empty:hidden">
        {models.map(([name, { url }]) => (
          <li key={name} className="flex items-center gap-3 py-1.5 pr-1.5 pl-3">
            <span className="font-medium">{name}</span>
            <code className="min-w-0 flex-1 truncate text-soft">{url}</code>
            <IconButton
              label={`Remove ${name}`}
              icon={Trash2}
              disabled={draft.isLocked}
              onClick={() => propose(name, undefined)}
            />
          </li>
        ))}
      </ul>
      <Form onSubmit={() => propose(model.model, model)}>
        <Choice
          label="Kind of endpoint"
          value={preset}
          options={(Object.keys(PRESETS) as Preset[]).map((each) => [each, each] as const)}
          onChange={choose}
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Base URL">
            <Input isCode required value={model.url} onChange={(url) => setModel({ ...model, url })} />
          </Field>
          <Field label="Model" hint="As the endpoint names it. It must be able to call tools.">
            <Input
              data-focus
              isCode
              required
              value={model.model}
              onChange={(name) => setModel({ ...model, model: name })}
            />
          </Field>
        </div>
        <Field label="API key" hint="A reference to a secret, as ${NAME}. Leave it empty if the endpoint needs none.">
          <Input
            isCode
            value={model.api_key ?? ''}
            onChange={(key) => setModel({ ...model, api_key: key || undefined })}
          />
        </Field>
        <NeededSecrets needs={referencesIn(model)} />
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={draft.isLocked}>
            Add the model
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
