// Node's module hooks for the handler host: the provider's code comes from the gateway, and TypeScript just works.
import { readFileSync } from 'node:fs';
import { type LoadHookSync, type ResolveHookSync, registerHooks } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { toJavaScript } from './transpile.ts';

interface MainModule {
  url: string;
  source: string;
  isTypeScript: boolean;
  /** The `node_modules` that holds its `requirements`. */
  modules: string | undefined;
}

const TYPESCRIPT = /^file:.*\.m?ts$/;

export function hookModules(main: MainModule): void {
  registerHooks({ resolve: resolverFor(main), load: loaderFor(main) });
}

function resolverFor(main: MainModule): ResolveHookSync {
  return (specifier, given, next) => {
    if (specifier === main.url) return { url: main.url, shortCircuit: true };
    // A copy, since `next` writes each attempt's context into the one that was given.
    const context = { ...given };
    const attempts = [{ specifier, context }];
    if (specifier.startsWith('.')) {
      const stem = specifier.replace(/\.js$/, '');
      attempts.push(...['.ts', '.js', '/index.ts', '/index.js'].map((end) => ({ specifier: stem + end, context })));
    } else if (main.modules && !context.parentURL?.includes('/node_modules/')) {
      attempts.unshift({ specifier, context: { ...context, parentURL: pathToFileURL(main.modules).href } });
    }
    const errors: unknown[] = [];
    for (const attempt of attempts) {
      try {
        return next(attempt.specifier, attempt.context);
      } catch (error) {
        errors.push(error);
      }
    }
    throw errors[0];
  };
}

function loaderFor(main: MainModule): LoadHookSync {
  return (url, context, next) => {
    const isMain = url === main.url;
    if (!isMain && !TYPESCRIPT.test(url)) return next(url, context);
    const file = fileURLToPath(url);
    const source = isMain ? main.source : readFileSync(file, 'utf8');
    return { format: 'module', source: toJavaScript(source, file, !isMain || main.isTypeScript), shortCircuit: true };
  };
}
