// npm run bench -- [NAME...] [--seconds 2] [--data FOLDER]
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Benchmark } from './support/bench.ts';

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '2' }, data: { type: 'string' } },
});

const names = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const unknown = wanted.filter((name) => !names.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark named ${unknown.join(', ')}. There are: ${names.join(', ')}.`);
  process.exit(2);
}

function report(what: string, value: number, unit: string): void {
  const figure = Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 });
  console.log(`  ${what.padEnd(66)} ${figure.padStart(10)} ${unit}`);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of wanted.length > 0 ? wanted : names) {
  console.log(`\n${name}`);
  const { run }: { run: Benchmark } = await import(`./${name}.bench.ts`);
  await run({ report, seconds: Number(flags.seconds), data: flags.data });
}
