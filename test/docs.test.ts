import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { buildProgram } from '../src/cli/program.ts';
import { parseConfig } from '../src/config/load.ts';
import { parseProvider } from '../src/config/provider-rules.ts';
import { official, scripted } from './support/servers.ts';
import { BIN, testYard } from './support/yard.ts';

const PAGES = ['README.md', ...readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : []))];

function blocksOf(page: string) {
  const found = readFileSync(page, 'utf8').matchAll(/(.*)\n\n```(\w*)\n([\s\S]*?)^```/gm);
  return [...found].map(([, lead, language, text]) => ({ lead, language, text }));
}

test.each(PAGES)('%s: every whole configuration and provider file is valid', (page) => {
  const examples = blocksOf(page).filter(({ language }) => language === 'yaml');
  const check = ({ text }) => {
    const value = parse(text);
    if (value.mcp_servers) parseConfig(text, page);
    else if (value.code || value.rest || value.package || value.npx) parseProvider(text, page);
  };
  expect(() => examples.forEach(check)).not.toThrow();
});

test.each(PAGES)('%s: every command and option exists, and every link leads somewhere', (page) => {
  const text = readFileSync(page, 'utf8');
  const unknown = [];
  for (const [, line] of text.matchAll(/(?:^|`|^\$ |\| )toolyard ([a-z][^`\n#|]*)/gm)) {
    const words = line.split(' -- ')[0].trim().split(/\s+/);
    let command = buildProgram();
    while (command?.commands.length > 0 && /^[a-z]/.test(words[0] ?? '')) {
      const word = words.shift();
      command = command.commands.find((each) => each.name() === word);
    }
    const flags = words.flatMap((word) => /^\[?(--[a-z-]+)/.exec(word)?.[1] ?? []);
    if (!command || flags.some((flag) => flag !== '--help' && !command.options.some(({ long }) => long === flag)))
      unknown.push(line);
  }
  const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => path);
  expect([...unknown, ...links.filter((path) => !existsSync(join(dirname(page), path)))]).toEqual([]);
});

test('the tutorial works as written', () => {
  const yard = testYard();
  const { command, args } = official('filesystem');
  // `npx` would fetch the very server that the checkout has installed.
  const shims = { toolyard: `exec "${command}" "${BIN}" "$@"`, npx: `shift 2; exec "${command}" "${args[0]}" "$@"` };
  for (const [name, line] of Object.entries(shims)) chmodSync(yard.write(`bin/${name}`, `#!/bin/sh\n${line}\n`), 0o755);
  const env = { ...yard.env, PATH: join(yard.dir, 'bin') + delimiter + process.env.PATH };
  let output = '';
  for (const { lead, language, text } of blocksOf('docs/tutorial.md')) {
    const [, verb, file] = /(Save|Add) this \w+ `(.+)`:$/.exec(lead) ?? [];
    if (file) yard.write(file, (verb === 'Add' ? readFileSync(join(yard.dir, file), 'utf8') : '') + text);
    else if (language === 'sh') output = execFileSync('sh', ['-ec', text], { cwd: yard.dir, env, encoding: 'utf8' });
    else expect(output).toContain(text);
  }
  expect(output).toMatch(/read_note.*ok\n.*words_count.*ok\n.*files_read_text_file.*ok/);
}, 120_000);

test('the library example works as written', () => {
  const yard = testYard({ mcp_servers: { s: scripted() } });
  yard.write('node_modules/.keep', '');
  symlinkSync(resolve('.'), join(yard.dir, 'node_modules/toolyard'));
  const example = yard.write(
    'example.mjs',
    blocksOf('docs/deployment.md').find(({ language }) => language === 'js').text,
  );
  const output = execFileSync(process.execPath, [example], {
    cwd: yard.dir,
    env: yard.env,
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(output).toMatch(/^[1-9]\d* tools at http:\/\/127\.0\.0\.1:\d+\/mcp\n$/);
});
