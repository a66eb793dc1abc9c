import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import type { ChatMessage } from '../../chat/messages.ts';
import type { TurnEvent } from '../../chat/turn.ts';
import { didYouMean } from '../../config/nearest.ts';
import { DEFAULT_VIEW } from '../../config/selection.ts';
import { mayUseView } from '../../identity/principal.ts';
import { Fault } from '../../protocol/fault.ts';
import { own } from '../../protocol/json.ts';
import {
  appendMessage,
  type Conversation,
  deleteConversation,
  readConversations,
  readMessages,
  saveConversation,
} from '../../store/conversations.ts';
import { callerOf, type ProgressEvent } from '../caller.ts';
import type { Operation, OperationContext } from '../operation.ts';

type ChatEvent = TurnEvent | ProgressEvent | { type: 'conversation'; id: string; title: string };

const DEFAULT_MAX_ROUNDS = 10;
const MOST_CONVERSATIONS = 1000;
const TITLE_LENGTH = 60;

const conversationId = z.string().describe('From `chat.list`.');

const sending = z.strictObject({
  text: z.string().regex(/\S/, 'must not be empty').describe("The user's message."),
  conversation: conversationId.optional().describe('The conversation to go on with. Default: a new one.'),
  model: z.string().optional().describe("From `chat.models`. Default: the conversation's, else the first."),
  view: z.string().optional().describe("Whose tools the model gets. Default: the conversation's, else `default`."),
  tools: z.array(z.string()).nullish().describe('Only these exposed names; `null` for all. Default: as before.'),
  system: z.string().optional().describe('Instructions for the model. Default: as before.'),
  max_rounds: z.int().positive().optional().describe('Lowers `chat.max_rounds` for this message.'),
});

/** A key that was pasted into an MCP client must not spend the model's key, or read its user's conversations. */
function chatOperation<Input extends z.ZodType, Output, Event = never>(
  definition: Omit<Operation<Input, Output, Event>, 'right' | 'forModels'>,
): Operation<Input, Output, Event> {
  return {
    ...definition,
    right: 'use',
    forModels: false,
    async run(input, context) {
      const { via, rights } = context.principal;
      if (via === 'session' || rights.includes('admin')) return definition.run(input, context);
      throw new Fault('forbidden', 'Chat is for people signed in to the console, and for admin keys.');
    },
  };
}

async function ownConversation(id: string, context: OperationContext): Promise<Conversation> {
  const [conversation] = await readConversations(context.store, context.principal, id);
  if (conversation) return conversation;
  throw new Fault('not_found', 'You have no such conversation.');
}

async function conversationFor(input: z.output<typeof sending>, context: OperationContext): Promise<Conversation> {
  const { workspace, principal, store } = context;
  const known = input.conversation === undefined ? undefined : await ownConversation(input.conversation, context);
  if (!known && (await readConversations(store, principal)).length >= MOST_CONVERSATIONS) {
    throw new Fault('conflict', `You have ${MOST_CONVERSATIONS} conversations. Remove one to start another.`);
  }
  const view = input.view ?? known?.view ?? DEFAULT_VIEW;
  if (!mayUseView(principal, view)) throw new Fault('forbidden', `You have no grant for the view "${view}".`);
  return {
    id: known?.id ?? randomUUID(),
    title: known?.title ?? workspace.masker.text(input.text).trim().replace(/\s+/g, ' ').slice(0, TITLE_LENGTH),
    updated_at: Date.now(),
    model: input.model ?? known?.model ?? Object.keys(workspace.config.chat?.models ?? {})[0] ?? '',
    view: workspace.view(view).name,
    tools: input.tools === undefined ? known?.tools : (input.tools ?? undefined),
    system: input.system ?? known?.system,
  };
}

async function send(input: z.output<typeof sending>, context: OperationContext<ChatEvent>) {
  const { workspace, store, principal, settings, emit } = context;
  const conversation = await conversationFor(input, context);
  const { id, title, view, tools, system = '' } = conversation;
  const { models = {}, max_rounds = DEFAULT_MAX_ROUNDS } = workspace.config.chat ?? {};
  const config = own(models, conversation.model);
  if (!config) {
    const hint = didYouMean(conversation.model, Object.keys(models)) || ' An operator adds one under chat.models.';
    throw new Fault('not_found', `There is no model${conversation.model && ` named "${conversation.model}"`}.${hint}`);
  }
  const [{ Model }, { runTurn }] = await Promise.all([import('../../chat/model.ts'), import('../../chat/turn.ts')]);
  const model = new Model(conversation.model, config, workspace, settings.environment);
  try {
    await saveConversation(store, principal, conversation);
    emit({ type: 'conversation', id, title });
    const messages = await readMessages<ChatMessage>(store, id);
    const save = async (unmasked: ChatMessage): Promise<void> => {
      const message = workspace.masker.value(unmasked);
      if (!(await appendMessage(store, id, messages.length, message))) {
        throw new Fault('conflict', 'This conversation was continued or removed elsewhere. Open it again.');
      }
      messages.push(message);
      emit({ type: 'message', message });
    };
    const earlier = messages.length;
    await save({ role: 'user', text: input.text });
    const caller = { ...callerOf({ ...context, face: 'chat' }), audience: 'model' as const };
    const maxRounds = Math.min(input.max_rounds ?? max_rounds, max_rounds);
    const end = await runTurn({ workspace, model, view, tools, system, maxRounds, caller, messages, save, emit });
    return { conversation: id, ...end, messages: messages.slice(earlier) };
  } finally {
    await model.close();
  }
}

const shown = (conversation: Conversation) => ({
  ...conversation,
  updated_at: new Date(conversation.updated_at).toISOString(),
});

export const chatOperations = {
  'chat.models': chatOperation({
    summary: 'Lists the models that Chat offers. Their addresses and keys are left out.',
    readOnly: true,
    input: z.strictObject({}),
    async run(_input, context) {
      const { models = {}, max_rounds = DEFAULT_MAX_ROUNDS } = context.workspace.config.chat ?? {};
      return {
        models: Object.entries(models).map(([name, { api = 'openai', model }]) => ({ name, api, model })),
        max_rounds,
      };
    },
  }),

  'chat.send': chatOperation({
    summary: 'Sends a message to a model, and runs the tools that it calls as you. Streams the answer.',
    readOnly: false,
    input: sending,
    run: send,
  }),

  'chat.list': chatOperation({
    summary: 'Lists your conversations, the last used first.',
    readOnly: true,
    input: z.strictObject({}),
    async run(_input, context) {
      return (await readConversations(context.store, context.principal)).map(shown);
    },
  }),

  'chat.get': chatOperation({
    summary: 'Reads one of your conversations, with its messages.',
    readOnly: true,
    input: z.strictObject({ id: conversationId }),
    async run({ id }, context) {
      const conversation = shown(await ownConversation(id, context));
      return { ...conversation, messages: await readMessages<ChatMessage>(context.store, id) };
    },
  }),

  'chat.rename': chatOperation({
    summary: 'Gives one of your conversations another title.',
    readOnly: false,
    input: z.strictObject({ id: conversationId, title: z.string().min(1).max(200) }),
    async run({ id, title }, context) {
      await saveConversation(context.store, context.principal, { ...(await ownConversation(id, context)), title });
      return { id, title };
    },
  }),

  'chat.remove': chatOperation({
    summary: 'Deletes one of your conversations.',
    readOnly: false,
    input: z.strictObject({ id: conversationId }),
    async run({ id }, context) {
      await deleteConversation(context.store, (await ownConversation(id, context)).id);
      return { id };
    },
  }),
};
