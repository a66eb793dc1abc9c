import { existsSync, readFileSync } from 'node:fs';
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { languageOf } from '../../config/provider.ts';
import { resolvePath } from '../../config/provider-files.ts';
import { credentialsInText } from '../../safety/credentials.ts';
import { LastingFailure } from '../../upstream/failure.ts';
import type { DialContext } from '../../upstream/server.ts';
import type { Hosting } from '../hosting.ts';
import { withFolderLock } from './lock.ts';
import { runToEnd } from './run.ts';
import { digestOf, launchIn, SYSTEM_PYTHON, type Workshop, wordsOf, workshopOf } from './workshop.ts';

const QUOTED_LINES = 10;
const KEPT_FOLDERS = 3;
/** The host's settings for installers, which a running provider does not get. */
const INSTALLER_SETTING = /^(PIP_|UV_|NPM_CONFIG_|GIT_SSH|SSH_AUTH_SOCK$)/i;

type Run = (label: string, words: string[], cwd?: string) => Promise<void>;

/** One part of the set-up. It has been done when its marker file holds its key. */
interface Step {
  marker: string;
  key: string;
  perform(run: Run): Promise<void>;
}

/** Clones, installs, builds and runs `setup_commands`, as far as that has not been done since they last changed. */
export async function setUp(hosting: Hosting, context: DialContext): Promise<Workshop> {
  const workshop = workshopOf(hosting);
  const steps = stepsOf(hosting, workshop);
  if (steps.every(isDone)) return workshop;
  await mkdir(hosting.home, { recursive: true, mode: 0o700 });
  context.onSetUp('waiting for another process that is doing so');
  await withFolderLock(join(hosting.home, 'lock'), context.signal, async () => {
    for (const step of steps) {
      if (isDone(step)) continue;
      await step.perform(runnerOf(hosting, workshop, context));
      await writeFile(step.marker, step.key);
    }
    await removeOldFolders(hosting.home, workshop);
  });
  context.onSetUp(undefined);
  return workshop;
}

function isDone({ marker, key }: Step): boolean {
  return existsSync(marker) && readFileSync(marker, 'utf8') === key;
}

function stepsOf(hosting: Hosting, workshop: Workshop): Step[] {
  const { clone, packages } = workshop;
  const { repository, setup_commands = [] } = hosting.provider;
  const commands = (marker: string, lines: string[]): Step => ({
    marker,
    key: digestOf(lines, clone, packages),
    async perform(run) {
      for (const line of lines) await run(line, wordsOf(line, hosting));
    },
  });
  const filling = (folder: string, marker: string, fill: (run: Run) => Promise<void>): Step => ({
    marker: join(folder, marker),
    key: 'done',
    perform: (run) => rm(folder, { recursive: true, force: true }).then(() => fill(run)),
  });
  const steps = [
    clone && filling(clone, '.git/toolyard-cloned', (run) => cloneInto(clone, hosting, run)),
    packages && filling(packages, 'toolyard-installed', (run) => installInto(packages, hosting, workshop, run)),
    clone && commands(join(clone, '.git/toolyard-built'), repository?.build_commands ?? []),
    setup_commands.length > 0 && commands(join(hosting.home, 'set-up'), setup_commands),
  ];
  return steps.filter((step) => typeof step === 'object');
}

async function cloneInto(clone: string, { provider, expand, masker, folder }: Hosting, run: Run): Promise<void> {
  const url = expand(provider.repository?.url ?? '');
  const ref = expand(provider.repository?.ref ?? '');
  if (ref.startsWith('-')) throw new LastingFailure('could not be set up: its "ref" must not start with "-"');
  const credentials = credentialsInText(url);
  for (const credential of credentials) masker.add(credential);
  await run('git clone', ['git', 'clone', '--', url.startsWith('~') ? resolvePath(folder, url) : url, clone], folder);
  try {
    if (ref) await run(`git checkout ${ref}`, ['git', '-c', 'advice.detachedHead=false', 'checkout', ref, '--']);
    await run('git submodule update', ['git', 'submodule', 'update', '--init', '--recursive']);
  } finally {
    // Git keeps the address in the clone, in plain text.
    if (credentials.length > 0) await run('git remote remove', ['git', 'remote', 'remove', 'origin']);
  }
}

async function installInto(packages: string, hosting: Hosting, { python, cwd }: Workshop, run: Run): Promise<void> {
  const { requirements = [] } = hosting.provider;
  const wanted = requirements.flatMap((line) => (line.startsWith('-') ? wordsOf(line, hosting) : hosting.expand(line)));
  if (languageOf(hosting.provider) === 'python') {
    await run('python3 -m venv', [SYSTEM_PYTHON, '-m', 'venv', packages]);
    return run('pip install', [python, '-m', 'pip', 'install', '--no-input', '--disable-pip-version-check', ...wanted]);
  }
  await mkdir(packages);
  await writeFile(join(packages, 'package.json'), '{"private": true}\n');
  const located = wanted.map((name) => (/^(~|\.{1,2})[\\/]/.test(name) ? resolvePath(cwd, name) : name));
  await run('npm install', ['npm', 'install', '--no-audit', '--no-fund', '--install-links', ...located], packages);
}

function runnerOf({ environment }: Hosting, workshop: Workshop, context: DialContext): Run {
  const settings = Object.entries(environment).filter(([name]) => INSTALLER_SETTING.test(name));
  const env = { ...Object.fromEntries(settings), GIT_TERMINAL_PROMPT: '0', ...workshop.env };
  return async (label, words, cwd = workshop.cwd) => {
    context.onSetUp(label);
    context.output.add(`$ ${label}`);
    const seconds = context.limits().max_call_seconds;
    const timeUp = AbortSignal.timeout(Math.ceil(seconds * 1000));
    const lastWords: string[] = [];
    const hear = (text: string): void => {
      if (lastWords.push(context.output.add(text)) > QUOTED_LINES) lastWords.shift();
    };
    const launch = launchIn({ ...workshop, env, cwd }, words);
    const { code, how } = await runToEnd(launch, AbortSignal.any([context.signal, timeUp]), hear);
    context.signal.throwIfAborted();
    if (code === 0 && !timeUp.aborted) return;
    const ending = timeUp.aborted ? `did not finish in ${seconds} s (see max_call_seconds)` : how;
    const quoted = lastWords.length > 0 ? `. Its last output:\n${lastWords.join('\n')}` : '';
    throw new LastingFailure(`could not be set up: "${label}" ${ending}${quoted}`);
  };
}

/** The newest few stay, since an earlier version may still be serving from one. */
async function removeOldFolders(home: string, { clone, packages }: Workshop): Promise<void> {
  for (const kind of ['clone-', 'packages-']) {
    const folders = (await readdir(home)).filter((name) => name.startsWith(kind)).map((name) => join(home, name));
    const others = folders.filter((folder) => folder !== clone && folder !== packages);
    const dated = await Promise.all(others.map(async (folder) => ({ folder, time: (await stat(folder)).mtimeMs })));
    const old = dated.sort((a, b) => b.time - a.time).slice(KEPT_FOLDERS);
    for (const { folder } of old) await rm(folder, { recursive: true, force: true });
  }
}
