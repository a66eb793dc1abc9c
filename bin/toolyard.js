#!/usr/bin/env node
// A desktop client may start this with whichever `node` it finds first.
if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`Toolyard needs Node 26 or later, and ${process.execPath} is ${process.versions.node}.`);
  process.exit(1);
}
await import('../dist/cli.js');
