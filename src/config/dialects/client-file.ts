import { basename, dirname, resolve } from 'node:path';
import { canonicalJson, isObject, type Json, type JsonObject, parseJson } from '../../protocol/json.ts';
import { readDocument, type SourceDocument } from '../document.ts';
import { checkShape, type Path, type PlacedProblem, type Problem, pathText } from '../problems.ts';
import { checkRules } from '../rules.ts';
import { configSchema, type ServerConfig } from '../schema.ts';
import { entrySchema, serverOf } from './client-entry.ts';
import { rewriteVariables, type VariableScope } from './client-variables.ts';
import { CLIENTS, type ClientName, detectClient, hostOf } from './clients.ts';
import { asLiteral, type Converted, ownVariableName, type WantedValue } from './converted.ts';
import { isOwnEntry } from './own-entry.ts';
import { readToml } from './toml.ts';

export interface ClientFile extends Converted {
  client: ClientName | undefined;
  /** Entries that are wrong, and so are not in `config`. */
  problems: PlacedProblem[];
  /** By server, the file of variables that it names. */
  envFiles: Map<string, string>;
}

/** A table of entries, with the project that they belong to. */
interface Section {
  path: Path;
  entries: Json | undefined;
  project: string | undefined;
  /** Whether the client runs its programs in that folder. */
  runsInProject: boolean;
  isDisabled(name: string): boolean;
}

/** `"C:\new\tools"` is valid JSON, with a line break and a tab in it. */
const MANGLED_PATH = /^[a-z]:\p{Cc}/iu;

/** Claude Code keeps megabytes of other state in its file, which the reader that knows lines would take seconds over. */
const LARGE_CHARACTERS = 256 * 1024;

export function readClientDocument(text: string, file: string, isToml = false): SourceDocument {
  if (isToml || /\.toml$/i.test(file)) return readToml(text, file);
  const isState = text.length > LARGE_CHARACTERS && basename(file) === '.claude.json';
  if (!isState) return readDocument(text, file);
  let placed: SourceDocument | undefined;
  const withLines = (): SourceDocument => {
    placed ??= readDocument(text, file);
    return placed;
  };
  try {
    return { value: parseJson(text), place: (problem) => withLines().place(problem) };
  } catch {
    return withLines();
  }
}

export function isClientFile(value: unknown, file: string): value is JsonObject {
  if (!isObject(value)) return false;
  if (/\.toml$/i.test(file)) return true;
  const hasServers = ['mcpServers', 'servers', 'context_servers', 'projects'].some((key) => key in value);
  // Read as a client's, a misspelt configuration would lose its views and show every tool.
  return hasServers && !('mcp_servers' in value) && !('tool_views' in value);
}

/** Converts a client's file. It reads nothing else, and leaves credentials and relative paths as they are. */
export function convertClientFile(document: SourceDocument, file: string, known?: ClientName): ClientFile {
  const content = isObject(document.value) ? document.value : {};
  const client = known ?? detectClient(file, content);
  const { home } = hostOf(process.env);
  const servers = new Map<string, ServerConfig>();
  const needs = new Map<string, WantedValue>();
  const inputNames = new Map<string, string>();
  const notes = new Set<string>();
  const problems: Problem[] = [];
  const envFiles = new Map<string, string>();

  const convert = (name: string, entry: Json | undefined, section: Section): void => {
    const scope: VariableScope = {
      client: client && CLIENTS[client],
      home,
      project: section.project,
      inputs: isObject(content.mcp) ? (content.inputs ?? content.mcp.inputs) : content.inputs,
      inputName: (id) => {
        if (!inputNames.has(id)) inputNames.set(id, ownVariableName(name, id));
        return inputNames.get(id) ?? id;
      },
      need: (need) => needs.set(need.name, need),
      note: (text) => notes.add(`${name}: ${text}`),
    };
    if (isOwnEntry(name, entry)) return scope.note("left out, since it is Toolyard's own entry.");
    const converted = convertEntry(name, entry, scope);
    if ('problems' in converted) return void problems.push(...converted.problems.map(within([...section.path, name])));
    const { server, envFile } = converted;
    if (!server) return;
    if (section.isDisabled(name)) server.enabled = false;
    if (server.command && section.runsInProject) server.cwd = folderIn(section.project ?? '', server.cwd);
    const free = freeName(name, server, servers, section.project);
    if (free !== name) scope.note(`another project has a server of that name, so this one is "${free}".`);
    servers.set(free, server);
    if (envFile) envFiles.set(free, resolve(section.project ?? dirname(file), envFile));
  };

  for (const section of sectionsOf(content, client, resolve(file), home)) {
    const { path, entries } = section;
    if (isObject(entries)) for (const [name, entry] of Object.entries(entries)) convert(name, entry, section);
    else if (entries != null) problems.push({ path, message: `${pathText(path)} must map names to servers.` });
  }
  return {
    client,
    config: { mcp_servers: Object.fromEntries(servers) },
    secrets: {},
    needs: [...needs.values()],
    notes: [...notes],
    problems: problems.map(document.place),
    envFiles,
  };
}

function convertEntry(
  name: string,
  entry: Json | undefined,
  scope: VariableScope,
): { server: ServerConfig | undefined; envFile?: string } | { problems: Problem[] } {
  const read = checkShape(entrySchema, entry);
  if ('problems' in read) return read;
  const server = serverOf(read.value, scope);
  if (!server) return { server };
  if (!server.command && !server.url) return { problems: [{ path: [], message: 'needs a "command" or a "url".' }] };
  if ([server.command, server.cwd, server.args].flat().some((word) => MANGLED_PATH.test(word ?? ''))) {
    return { problems: [{ path: [], message: 'has a Windows path with single backslashes. Write each one twice.' }] };
  }
  const checked = checkShape(configSchema, { mcp_servers: { [name]: server } });
  const problems = 'problems' in checked ? checked.problems : checkRules(checked.value);
  const envFile = server.command && read.value.envFile && rewriteVariables(read.value.envFile, scope);
  if (problems.length === 0) return { server, envFile };
  const ofEntry = ({ path, message }: Problem): Problem => ({
    path: path.slice(2),
    message: message.replace(`mcp_servers.${name}.`, '').replace(`mcp_servers.${name} `, ''),
  });
  return { problems: problems.map(ofEntry) };
}

function within(entry: Path): (problem: Problem) => Problem {
  return ({ path, message }) => ({
    path: [...entry, ...path],
    message: `${pathText(entry)}: ${message.replace(/^the top level /, '')}`,
  });
}

function sectionsOf(content: JsonObject, client: ClientName | undefined, file: string, home: string): Section[] {
  const mcp = isObject(content.mcp) ? content.mcp : {};
  const isDisabled = (name: string): boolean =>
    lists(mcp.excluded, name) || (Array.isArray(mcp.allowed) && !lists(mcp.allowed, name));
  const own = { ...projectOf(file, client, home), isDisabled };
  const roots = client === 'codex' ? ['mcp_servers'] : ['mcpServers', 'servers', 'context_servers'];
  const projects = Object.entries(client === 'claude-code' && isObject(content.projects) ? content.projects : {});
  const ofProject = (project: string, { mcpServers, disabledMcpServers }: JsonObject): Section => ({
    path: ['projects', project, 'mcpServers'],
    entries: mcpServers,
    project,
    runsInProject: true,
    isDisabled: (name) => lists(disabledMcpServers, name),
  });
  return [
    ...roots.map((root) => ({ path: [root], entries: content[root], ...own })),
    { path: ['mcp', 'servers'], entries: mcp.servers, ...own },
    ...projects.flatMap(([project, settings]) => (isObject(settings) ? ofProject(project, settings) : [])),
  ];
}

function lists(names: Json | undefined, name: string): boolean {
  return Array.isArray(names) && names.includes(name);
}

function projectOf(
  file: string,
  client: ClientName | undefined,
  home: string,
): Pick<Section, 'project' | 'runsInProject'> {
  const folder = dirname(file);
  const isUsers = client !== undefined && CLIENTS[client].userFiles(hostOf(process.env)).includes(file);
  if (isUsers) return { project: undefined, runsInProject: false };
  if (/^\.(cursor|vscode|gemini|zed|codex)$/.test(basename(folder))) {
    return { project: dirname(folder), runsInProject: true };
  }
  return { project: folder, runsInProject: basename(file) === '.mcp.json' && folder !== home };
}

function folderIn(project: string, cwd = '.'): string {
  return /^([~$/\\]|[a-z]:)/i.test(cwd) ? cwd : resolve(asLiteral(project), cwd);
}

/** The same server in two projects is one. Two that differ get two names. */
function freeName(name: string, server: ServerConfig, taken: Map<string, ServerConfig>, project = ''): string {
  const fits = (candidate: string): boolean =>
    !taken.has(candidate) || canonicalJson(taken.get(candidate)) === canonicalJson(server);
  let candidate = fits(name) ? name : `${name}-${project.split(/[\\/]/).at(-1)}`;
  for (let count = 2; !fits(candidate); count++) candidate = `${name}-${count}`;
  return candidate;
}
