import { expect, test } from 'vitest';
import { assess, scoreTool } from './risk.ts';

const ORDINARY = { points: 2, reasons: [], isOpenRemote: false };

function levelOf(name, more = {}, server = ORDINARY) {
  const tool = { name, description: 'A tool whose description is long enough.', inputSchema: {}, ...more };
  return assess(tool, scoreTool(tool), server).level;
}

test.each([
  ['L2', 'get_issue list_deleted_items searchDropbox get_trade list_deploys stock_price get_command_history'],
  ['L3', 'create_issue note_update browser_drag_and_drop swipe undelete get_or_create_user frobnicate create_token'],
  ['L4', 'run_command execute_python bash send_payment transfer_funds refund kill_process browser_evaluate'],
  ['L5', 'repo_delete deleteRepo DROP-TABLE purgecache wipe.disk bulkRemoveUsers git_force_push forcePush rm'],
])('%s: %s', (level, names) => {
  for (const name of names.split(' ')) expect([name, levelOf(name)]).toEqual([name, level]);
});

test('annotations and descriptions raise a floor, and never lower one', () => {
  const harmless = { annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true } };
  expect([levelOf('open_nodes', harmless), levelOf('create_note', harmless)]).toEqual(['L2', 'L3']);
  expect(levelOf('delete_repo', harmless)).toBe('L5');
  expect(levelOf('tidy', { description: 'Permanently deletes old branches.' })).toBe('L5');
  expect(levelOf('save', { annotations: { destructiveHint: true } })).toBe('L5');
  expect(levelOf('save', { annotations: { destructiveHint: true, idempotentHint: true } })).toBe('L3');
  const open = { ...ORDINARY, isOpenRemote: true };
  expect([levelOf('create_page', harmless, open), levelOf('read_page', {}, open)]).toEqual(['L5', 'L2']);
});

test('a word that may be a noun makes no write of a tool that is declared and described as a read', () => {
  const read = { description: 'Lists the commits of one branch, newest first.', annotations: { readOnlyHint: true } };
  expect([levelOf('commit_history', read), levelOf('record_42', read)]).toEqual(['L2', 'L2']);
  expect(levelOf('commit_create', read)).toBe('L3');
  expect(levelOf('commit_history', { ...read, annotations: {} })).toBe('L3');
  expect(levelOf('post_message', { ...read, description: 'Sends a message to one of the channels.' })).toBe('L3');
});
