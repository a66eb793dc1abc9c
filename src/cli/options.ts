import { Command, InvalidArgumentError, Option } from 'commander';

export interface StateFlags {
  stateDir?: string;
}

export interface WorkspaceFlags extends StateFlags {
  config?: string;
  workspace?: string;
}

export interface DataFlags extends WorkspaceFlags {
  json?: boolean;
  url?: string;
}

const STATE_DIR = "where the store lives (default: TOOLYARD_STATE_DIR, else the platform's state folder)";

export function command(name: string, summary: string): Command {
  return new Command(name).description(summary).option('--state-dir <folder>', STATE_DIR);
}

/** A command that reads a workspace. */
export function workspaceCommand(name: string, summary: string): Command {
  return command(name, summary).option('-c, --config <file>', 'a configuration file (default: the stored workspace)');
}

/** A command that performs admin operations and prints data. */
export function dataCommand(name: string, summary: string): Command {
  const url = new Option('--url <address>', 'a running gateway to act on, with the key in TOOLYARD_ADMIN_KEY');
  const workspace = new Option('--workspace <id>', "a team's or a user's workspace, such as user-ann");
  return workspaceCommand(name, summary)
    .addOption(workspace.conflicts(['config', 'url']))
    .addOption(url.conflicts('config'))
    .option('--json', 'print JSON for programs');
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

/** Adds `--wait`, for commands that start servers. */
export function waitingForServers(target: Command): Command {
  return target.option('--wait <seconds>', 'how long to wait for servers to start', wholeNumber(0, 600), 8);
}
