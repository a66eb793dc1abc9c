import { readdir, readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Context } from 'hono';
import { packageFile } from '../../config/package.ts';
import type { WebApp } from './web.ts';

/** Nothing inline and nothing from elsewhere. Images in results arrive as `data:`. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data:",
  'media-src data:',
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Serves the built console. Its pages are fragments of one address, so it needs to know no prefix. */
export function serveConsole(app: WebApp): void {
  const compressed = new Map<string, Buffer>();
  let assets: string[] | undefined;

  async function send(c: Context, file: string, cacheControl: string): Promise<Response> {
    const read = (): Promise<Buffer> => readFile(packageFile(`dist/console/${file}`));
    const isCompressed = extname(file) !== '.woff2' && /\bgzip\b/.test(c.req.header('accept-encoding') ?? '');
    const bytes = isCompressed ? (compressed.get(file) ?? (await promisify(gzip)(await read()))) : await read();
    if (isCompressed) compressed.set(file, bytes);
    return c.body(new Uint8Array(bytes), 200, {
      'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
      ...(isCompressed && { 'content-encoding': 'gzip' }),
      vary: 'accept-encoding',
      'cache-control': cacheControl,
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
    });
  }

  app.get('/', (c) => send(c, 'index.html', 'no-cache'));
  app.get('/assets/:name', async (c) => {
    assets ??= await readdir(packageFile('dist/console/assets'));
    const name = c.req.param('name');
    return assets.includes(name) ? send(c, `assets/${name}`, 'public, max-age=31536000, immutable') : c.notFound();
  });
}
