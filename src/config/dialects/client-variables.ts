import { basename, sep } from 'node:path';
import { isObject, type Json, own } from '../../protocol/json.ts';
import type { Client } from './clients.ts';
import { asLiteral, variableName, type WantedValue } from './converted.ts';

/** What the variables in one client's file stand for. */
export interface VariableScope {
  client: Client | undefined;
  home: string;
  /** Absent for a user's own file, which serves whichever project is open. */
  project: string | undefined;
  /** VS Code's `inputs`. */
  inputs: Json | undefined;
  /** The variable for an input. It is named after the first server that uses it. */
  inputName(id: string): string;
  need(need: WantedValue): void;
  note(text: string): void;
}

const VARIABLE = /\$\{([^{}]{1,500})\}|\$([A-Za-z_]\w*)/g;
const OWN_SPELLING = /^([A-Za-z_]\w*)(:-.*)?$/s;

/** Rewrites a client's variables as `${NAME}`. The program itself expands those in `itsOwn`, so they stay as text. */
export function rewriteVariables(text: string, scope: VariableScope, itsOwn: string[] = []): string {
  return text.replace(VARIABLE, (whole, braced: string | undefined, bare: string | undefined) => {
    if (braced === undefined) return scope.client?.expands === '$NAME' ? `\${${bare}}` : whole;
    const path = editorPath(braced, scope);
    if (path !== undefined) return path;
    const [kind, id = ''] = braced.split(/:(.*)/s);
    if (kind === 'env' && OWN_SPELLING.test(id)) return `\${${id}}`;
    if (kind === 'input') return inputReference(id, scope);
    const name = OWN_SPELLING.exec(braced)?.[1];
    if (name === undefined) scope.note(`\${${braced}} means nothing outside the client, and was kept as text.`);
    return name !== undefined && itsOwn.includes(name) && !scope.client?.expands ? asLiteral(whole) : whole;
  });
}

function editorPath(variable: string, { home, project, need }: VariableScope): string | undefined {
  const fixed = own({ userHome: home, pathSeparator: sep, '/': sep }, variable);
  if (fixed !== undefined) return asLiteral(fixed);
  if (!/^workspace(Folder|Root)(Basename)?$/.test(variable)) return undefined;
  if (project !== undefined) return asLiteral(variable.endsWith('Basename') ? basename(project) : project);
  const name = variableName(variable);
  need({ name, description: `What \${${variable}} stands for, which was the project open in the editor` });
  return `\${${name}}`;
}

function inputReference(id: string, { inputs, inputName, need }: VariableScope): string {
  const input = (Array.isArray(inputs) ? inputs : []).filter(isObject).find((each) => each.id === id);
  const name = inputName(id);
  const fallback = typeof input?.default === 'string' && input.password !== true ? input.default : '';
  if (/^[^}]+$/.test(fallback)) return `\${${name}:-${fallback}}`;
  need({ name, description: typeof input?.description === 'string' ? input.description : id });
  return `\${${name}}`;
}
