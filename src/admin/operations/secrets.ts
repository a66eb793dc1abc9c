import * as z from 'zod';
import { didYouMean } from '../../config/nearest.ts';
import { type Need, needsOf, needsOfModels } from '../../config/needs.ts';
import { Fault } from '../../protocol/fault.ts';
import { listSecrets, removeSecret, setSecret } from '../../store/secrets.ts';
import { variablesFor } from '../../workspace/hosting.ts';
import type { VariableSource } from '../../workspace/variables.ts';
import { requireRightToSecret } from '../config/edit.ts';
import { type OperationContext, operation } from '../operation.ts';

const LONGEST_SECRET = 64 * 1024;

const secretName = z
  .string()
  .regex(/^[A-Za-z_]\w{0,199}$/, 'must be letters, digits and "_", and not start with a digit')
  .describe('The name that `${NAME}` or `secrets.env` refers to.');

/** All that is ever told of a secret. */
interface SecretReport {
  name: string;
  /** Where its value comes from, or null when it has none. */
  source: VariableSource | null;
  updated_at: string | null;
  /** The servers that read it, and the models, as `chat.models.NAME` or `embeddings`. */
  used_by: string[];
  /** Whether one of them cannot do without it. */
  required: boolean;
}

async function secretReports({ store, workspace }: OperationContext): Promise<SecretReport[]> {
  const reports = new Map<string, SecretReport>();
  const reportOf = (name: string, variables = workspace.variables): SecretReport => {
    const report = reports.get(name) ?? { name, source: null, updated_at: null, used_by: [], required: false };
    report.source ??= variables.sourceOf(name) ?? null;
    reports.set(name, report);
    return report;
  };
  for (const { name, updated_at } of await listSecrets(store, workspace.id)) {
    reportOf(name).updated_at = new Date(Number(updated_at)).toISOString();
  }
  const noteNeeds = (reader: string, needs: Need[], variables = workspace.variables): void => {
    for (const { name, optional } of needs) {
      const report = reportOf(name, variables);
      if (!report.used_by.includes(reader)) report.used_by.push(reader);
      report.required ||= !optional;
    }
  };
  for (const [server, config] of Object.entries(workspace.servers.configs)) {
    if (config.enabled === false) continue;
    noteNeeds(server, needsOf(config), config.loaded && variablesFor(config.loaded, workspace.serversParts));
  }
  for (const [place, needs] of needsOfModels(workspace.config)) noteNeeds(place, needs);
  return [...reports.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

const access = { right: 'admin', forModels: false } as const;

export const secretOperations = {
  'secrets.list': operation({
    ...access,
    summary: 'Lists the stored secrets by name. No operation returns a value.',
    readOnly: true,
    input: z.strictObject({
      all: z.boolean().default(false).describe('Also lists the other variables that servers read, set or not.'),
    }),
    async run({ all }, context) {
      return (await secretReports(context)).filter(({ updated_at }) => all || updated_at !== null);
    },
  }),

  'secrets.missing': operation({
    ...access,
    summary: 'Lists the variables that servers need and that have no value.',
    readOnly: true,
    input: z.strictObject({}),
    async run(_input, context) {
      return (await secretReports(context)).filter(({ source, required }) => required && source === null);
    },
  }),

  'secrets.set': operation({
    ...access,
    summary: 'Stores a secret, encrypted. It takes effect without a restart.',
    readOnly: false,
    input: z.strictObject({ name: secretName, value: z.string().max(LONGEST_SECRET) }),
    async run({ name, value }, context) {
      const { store, workspace } = context;
      requireRightToSecret(name, context);
      if (value === '') throw new Fault('invalid', `The value is empty, so ${name} was left as it was.`);
      if (value.includes('\0')) throw new Fault('invalid', 'A secret must be text, without a NUL character.');
      await setSecret(store, workspace.id, name, value);
      return { name };
    },
  }),

  'secrets.remove': operation({
    ...access,
    summary: 'Removes a stored secret.',
    readOnly: false,
    input: z.strictObject({ name: secretName }),
    async run({ name }, context) {
      const { store, workspace } = context;
      requireRightToSecret(name, context);
      if (await removeSecret(store, workspace.id, name)) return { name };
      const known = (await listSecrets(store, workspace.id)).map((secret) => secret.name);
      throw new Fault('not_found', `There is no stored secret "${name}".${didYouMean(name, known)}`);
    },
  }),
};
