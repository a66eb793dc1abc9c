// Type-checks the console, incrementally. It takes its API's types from `src/`, which `tsc -p console` would check
// a second time, and against the browser's library.
import ts from 'typescript';

const config = ts.getParsedCommandLineOfConfigFile('console/tsconfig.json', undefined, ts.sys);
const own = new Set(config.fileNames.map((file) => ts.sys.resolvePath(file)));
const isOwn = ({ fileName }) => own.has(ts.sys.resolvePath(fileName));
const program = ts.createIncrementalProgram({ rootNames: config.fileNames, options: config.options });

while (program.getSemanticDiagnosticsOfNextAffectedFile(undefined, (file) => !isOwn(file)));
const problems = program
  .getSourceFiles()
  .filter(isOwn)
  .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
program.emitBuildInfo();

const host = { getCanonicalFileName: (file) => file, getCurrentDirectory: process.cwd, getNewLine: () => '\n' };
process.stdout.write(ts.formatDiagnostics([...config.errors, ...problems], host));
process.exitCode = config.errors.length + problems.length > 0 ? 1 : 0;
