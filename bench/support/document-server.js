// usage: document-server.js LISTED. Reads `doc://bytes/N`, and gives the prompt `long` with `bytes`, at next to no cost.
import { createInterface } from 'node:readline';

const ROW = 'Zürich had 1.5 mm of rain, and the resource was "dry" by noon.\n';
const texts = new Map();

function textOf(bytes) {
  if (!texts.has(bytes)) texts.set(bytes, JSON.stringify(`${ROW.repeat(bytes / ROW.length)}end`));
  return texts.get(bytes);
}

const describe = (n) => ({ uri: `doc://listed/${n}`, name: `Report ${n}`, description: `The weather on day ${n}.` });

const RESULTS = {
  initialize: () => '{"protocolVersion":"2025-11-25","capabilities":{"prompts":{},"resources":{}}}',
  'prompts/list': () => '{"prompts":[{"name":"long"}]}',
  'prompts/get': ({ arguments: { bytes } }) =>
    `{"messages":[{"role":"user","content":{"type":"text","text":${textOf(bytes)}}}]}`,
  'resources/list': () =>
    JSON.stringify({ resources: Array.from({ length: Number(process.argv[2]) }, (_, n) => describe(n)) }),
  'resources/templates/list': () => '{"resourceTemplates":[{"name":"bytes","uriTemplate":"doc://bytes/{bytes}"}]}',
  'resources/read': ({ uri }) => `{"contents":[{"uri":"${uri}","text":${textOf(uri.split('/').pop())}}]}`,
};

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const member = RESULTS[method]
    ? `"result":${RESULTS[method](params)}`
    : '"error":{"code":-32601,"message":"Unknown"}';
  if (id !== undefined) process.stdout.write(`{"jsonrpc":"2.0","id":${id},${member}}\n`);
});
