import { expect, test } from 'vitest';
import { resultFor, samplingFor } from './older-clients.ts';
import { answerFrom, formFor } from './older-forms.ts';
import { Payload } from './payload.ts';

const of = (json: string) => Payload.fromBytes(Buffer.from(json));

test('structured content that is no object is wrapped and told as text, with its digits', () => {
  expect(resultFor(of('{"content":[],"structuredContent":[9007199254740993]}'), '2025-11-25').bytes.toString()).toBe(
    '{"content":[{"type":"text","text":"[9007199254740993]"}],"structuredContent":{"result":[9007199254740993]}}',
  );
});

test('a result that a revision can carry is left as it is', () => {
  const result = of('{"content":[{"type":"text","text":"\\"audio\\""}],"structuredContent":{"type":"audio"}}');
  for (const revision of ['2025-11-25', '2024-11-05']) expect(resultFor(result, revision)).toBe(result);
});

test('structured content is known for an object behind white space, as Python writes it', () => {
  const result = of('{"content": [], "structuredContent": {"a": 1}}');
  expect(resultFor(result, '2025-11-25')).toBe(result);
});

test('a sampling message with several blocks becomes several messages', () => {
  const blocks = ['a', 'b'].map((text) => ({ type: 'text', text }));
  const { messages } = samplingFor({ messages: [{ role: 'user', content: blocks }] }, '2025-06-18');
  expect(messages).toEqual(blocks.map((content) => ({ role: 'user', content })));
});

test("a form's newer choices become older ones, and the answer comes back as it was asked for", () => {
  const properties = {
    size: { type: 'string', oneOf: [{ const: 's', title: 'Small' }] },
    days: { type: 'array', items: { type: 'string', enum: ['mon', 'tue'] } },
  };
  const params = { message: 'Choose', requestedSchema: { type: 'object', properties } };
  expect(formFor(params, '2025-11-25')).toBe(params);
  expect(formFor(params, '2025-06-18').requestedSchema.properties).toEqual({
    size: { type: 'string', enum: ['s'], enumNames: ['Small'] },
    days: { type: 'string', description: expect.stringContaining('mon, tue') },
  });
  const answer = answerFrom({ action: 'accept', content: { size: 's', days: 'mon, tue' } }, params, '2025-06-18');
  expect(answer.content).toEqual({ size: 's', days: ['mon', 'tue'] });
});
