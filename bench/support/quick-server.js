// usage: quick-server.js FILLER_TOOLS [http]. With `http` it listens on a free port, which it prints.
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';

const define = (name, description, parameter) => ({
  name,
  description,
  inputSchema: { type: 'object', properties: { [parameter]: { description: `The ${parameter} to use.` } } },
  annotations: { readOnlyHint: true },
});
const tools = [
  define('echo', 'Answers with the message that it was given.', 'message'),
  define('large', 'Answers with about as many bytes of text as it is asked for.', 'bytes'),
  ...Array.from({ length: Number(process.argv[2]) }, (_, n) =>
    define(`find_item_${n}`, `Finds the items on shelf ${n} whose label matches a phrase, and lists them.`, 'phrase'),
  ),
];
const ROW = '{"city":"Zürich","rain_mm":1.5,"note":"dry by noon"}\n';
const large = new Map();

function callResult({ name, arguments: { message = name, bytes } = {} }) {
  if (name === 'large' && !large.has(bytes)) large.set(bytes, JSON.stringify(`${ROW.repeat(bytes / ROW.length)}end`));
  return `{"content":[{"type":"text","text":${name === 'large' ? large.get(bytes) : JSON.stringify(message)}}]}`;
}

function replyTo(line) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return '';
  const reply = (member) => `{"jsonrpc":"2.0","id":${id},${member}}\n`;
  if (method === 'tools/call') return reply(`"result":${callResult(params)}`);
  if (method === 'tools/list') return reply(`"result":${JSON.stringify({ tools })}`);
  if (method !== 'initialize') return reply('"error":{"code":-32601,"message":"Unknown"}');
  return reply('"result":{"protocolVersion":"2025-11-25","capabilities":{"tools":{}}}');
}

function serve(request, response) {
  let body = '';
  request.on('data', (chunk) => {
    body += chunk;
  });
  request.on('end', () => {
    response.statusCode = request.method === 'POST' ? 200 : 405;
    response.setHeader('content-type', 'application/json').end(body && replyTo(body));
  });
}

if (process.argv[3] === 'http') {
  const server = createServer(serve).listen(0, '127.0.0.1', () => console.log(server.address().port));
} else {
  createInterface({ input: process.stdin }).on('line', (line) => process.stdout.write(replyTo(line)));
}
