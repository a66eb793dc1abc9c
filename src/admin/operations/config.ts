import * as z from 'zod';
import { configJsonSchema } from '../../config/json-schema.ts';
import { checkConfig, parseConfig } from '../../config/load.ts';
import type { Config } from '../../config/schema.ts';
import { toYaml } from '../../config/yaml.ts';
import { Fault } from '../../protocol/fault.ts';
import { listRevisions, readRevision } from '../../store/revisions.ts';
import { checkBase, editConfig } from '../config/edit.ts';
import { maskConfig, unmaskerFor } from '../config/masking.ts';
import { anchoredAt } from '../config/paths.ts';
import { differenceOf, previewEdit } from '../config/preview.ts';
import { jsonObject } from '../inputs.ts';
import { type OperationContext, operation } from '../operation.ts';

const revisionNumber = z.int().min(0);

const baseRevision = revisionNumber
  .optional()
  .describe('The revision that this change was made on. If the workspace has moved on, the change is refused.');

const note = z.string().max(500).optional().describe('Why, for the history.');

const proposal = z.strictObject({
  config: jsonObject.optional().describe('The whole configuration. Leave masked values as they are, to keep them.'),
  text: z.string().optional().describe('The same as YAML or JSON text, in place of `config`.'),
  file: z.string().default('configuration').describe('What error messages call the text.'),
  folder: z.string().optional().describe("The folder on the gateway's host that relative paths count from."),
  base_revision: baseRevision,
});

async function proposedConfig(input: z.output<typeof proposal>, context: OperationContext): Promise<Config> {
  if ((input.config === undefined) === (input.text === undefined)) {
    throw new Fault('invalid', 'Give either "config" or "text".');
  }
  const text = input.text ?? JSON.stringify(input.config, undefined, 2);
  const unmask = await unmaskerFor(text, context);
  const checked = input.config && checkConfig(unmask(input.config));
  // The reader of texts takes numbers in `args` as typed, and gives each problem a line.
  const config = checked && 'value' in checked ? checked.value : parseConfig(text, input.file, unmask);
  const { workspace, principal } = context;
  // Anchoring looks at the host's files. Anyone else can change no path anyway.
  const { folder = workspace.folder } = principal.rights.includes('operator') ? input : {};
  return folder === workspace.folder ? config : anchoredAt(folder, config, workspace.config);
}

async function configAt(revision: number, { store, workspace }: OperationContext): Promise<Config> {
  const config = revision === 0 ? {} : (await readRevision(store, workspace.id, revision))?.config;
  if (config) return config;
  throw new Fault('not_found', `There is no revision ${revision}. To list them, run: toolyard config history`);
}

export const configOperations = {
  'config.get': operation({
    summary: 'Reads the configuration, or an earlier revision of it. Credentials are masked.',
    right: 'admin',
    readOnly: true,
    forModels: true,
    input: z.strictObject({
      revision: revisionNumber.optional().describe('Default: the one being served.'),
      text: z.enum(['yaml', 'json']).optional().describe('Also give it as text in this format.'),
    }),
    async run(input, context) {
      const { workspace, workspaces } = context;
      const reviser = workspaces.reviserOf(workspace);
      await reviser.catchUp();
      const { revision = workspace.revision } = input;
      const stored = revision === workspace.revision ? workspace.config : await configAt(revision, context);
      const config = maskConfig(stored, context);
      const text = input.text && (input.text === 'yaml' ? toYaml(config) : `${JSON.stringify(config, undefined, 2)}\n`);
      return { revision, file: workspace.file, file_error: reviser.fileError, config, text };
    },
  }),

  'config.preview': operation({
    summary: "Shows a change as a diff, with its effect on each view's tools. It starts and stores nothing.",
    right: 'admin',
    readOnly: true,
    forModels: true,
    input: proposal,
    async run(input, context) {
      const config = await proposedConfig(input, context);
      return previewEdit(context, () => {
        checkBase(input.base_revision, context);
        return config;
      });
    },
  }),

  'config.apply': operation({
    summary: 'Replaces the configuration, live, as a new revision. Unchanged servers keep running.',
    right: 'admin',
    readOnly: false,
    forModels: true,
    input: proposal.extend({ note }),
    async run(input, context) {
      const config = await proposedConfig(input, context);
      return editConfig(context, () => config, { base: input.base_revision, note: input.note });
    },
  }),

  'config.history': operation({
    summary: 'Lists revisions, newest first: who changed what, and when.',
    right: 'admin',
    readOnly: true,
    forModels: true,
    input: z.strictObject({
      limit: z.int().positive().default(1000),
      before: revisionNumber.optional().describe('Only revisions older than this one.'),
    }),
    async run(page, { store, workspace }) {
      const entries = await listRevisions(store, workspace.id, page);
      return entries.map((entry) => ({ ...entry, time: new Date(entry.time).toISOString() }));
    },
  }),

  'config.diff': operation({
    summary: 'Shows what differs between two revisions.',
    right: 'admin',
    readOnly: true,
    forModels: true,
    input: z.strictObject({
      revision: revisionNumber,
      from: revisionNumber.optional().describe('Default: the revision before it.'),
    }),
    async run({ revision, from = Math.max(revision - 1, 0) }, context) {
      const after = await configAt(revision, context);
      return differenceOf(await configAt(from, context), after, context);
    },
  }),

  'config.schema': operation({
    summary: "Gives the configuration's JSON Schema, with a description of every key.",
    right: 'use',
    readOnly: true,
    forModels: true,
    input: z.strictObject({}),
    run: async () => configJsonSchema(),
  }),

  'config.rollback': operation({
    summary: 'Serves an earlier revision again, as a new revision.',
    right: 'admin',
    readOnly: false,
    forModels: true,
    input: z.strictObject({ revision: revisionNumber, base_revision: baseRevision, note }),
    async run({ revision, base_revision: base, note = `Rollback to revision ${revision}` }, context) {
      return editConfig(context, () => configAt(revision, context), { base, note, always: true });
    },
  }),
};
