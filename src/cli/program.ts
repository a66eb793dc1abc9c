import { Command } from 'commander';
import { VERSION } from '../config/package.ts';
import { addCommand, removeCommand } from './commands/add.ts';
import { approvalsCommand, approveCommand, denyCommand } from './commands/approvals.ts';
import { auditCommand } from './commands/audit.ts';
import { backupCommand, masterKeyCommand, restoreCommand } from './commands/backup.ts';
import { callCommand } from './commands/call.ts';
import { catalogCommand } from './commands/catalog.ts';
import { clientsCommand } from './commands/clients.ts';
import { configCommand } from './commands/config.ts';
import { consoleCommand } from './commands/console.ts';
import { doctorCommand } from './commands/doctor.ts';
import { exportCommand } from './commands/export.ts';
import { importCommand } from './commands/import.ts';
import { initCommand } from './commands/init.ts';
import { installCommand, uninstallCommand } from './commands/install.ts';
import { keysCommand } from './commands/keys.ts';
import { loginCommand, logoutCommand } from './commands/login.ts';
import { reviewCommand } from './commands/review.ts';
import { secretsCommand } from './commands/secrets.ts';
import { serveCommand } from './commands/serve.ts';
import { serversCommand } from './commands/servers.ts';
import { statusCommand } from './commands/status.ts';
import { stdioCommand } from './commands/stdio.ts';
import { toolsCommand } from './commands/tools.ts';
import { usersCommand } from './commands/users.ts';
import { validateCommand } from './commands/validate.ts';
import { workspacesCommand } from './commands/workspaces.ts';

/** By the heading that `--help` lists them under. A command's file loads what is heavy only when it runs. */
const COMMANDS: Record<string, (() => Command)[]> = {
  'Run:': [serveCommand, stdioCommand],
  'Set up:': [
    initCommand,
    importCommand,
    addCommand,
    removeCommand,
    catalogCommand,
    installCommand,
    uninstallCommand,
    validateCommand,
    secretsCommand,
    loginCommand,
    logoutCommand,
  ],
  'Change:': [configCommand, exportCommand],
  'Look and try:': [statusCommand, toolsCommand, callCommand, serversCommand],
  'Govern:': [reviewCommand, approvalsCommand, approveCommand, denyCommand, auditCommand],
  'People:': [consoleCommand, keysCommand, usersCommand, clientsCommand, workspacesCommand],
  'Look after:': [doctorCommand, backupCommand, restoreCommand, masterKeyCommand],
};

export function buildProgram(): Command {
  const program = new Command('toolyard')
    .description('An MCP gateway: many servers behind one endpoint.')
    .version(VERSION)
    .enablePositionalOptions()
    .addHelpText('after', '\nExit codes: 0 done, 1 failed, 2 wrong usage or configuration.');
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    for (const command of commands) program.addCommand(command().helpGroup(heading));
  }
  throwInsteadOfExiting(program);
  return program;
}

function throwInsteadOfExiting(command: Command): void {
  command.exitOverride().showHelpAfterError('Add --help to see the usage.');
  for (const subcommand of command.commands) throwInsteadOfExiting(subcommand);
}
