// The suite starts this for all of its scenarios at once. It hands each to as-client.ts, which takes them in turn.
const [queue, url] = process.argv.slice(2);
const { MCP_CONFORMANCE_SCENARIO: scenario, MCP_CONFORMANCE_CONTEXT: context = '{}' } = process.env;
const response = await fetch(queue, {
  method: 'POST',
  body: JSON.stringify({ ...JSON.parse(context), scenario, url }),
});
process.exitCode = response.ok ? 0 : 1;
