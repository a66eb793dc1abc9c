import { Readable } from 'node:stream';
import { type HttpParts, siteOf } from './access.ts';
import type { WebApp } from './web.ts';

/** The whole of a bounded result, as a file. It takes the key that the result was given to. */
export function mountOutputs(app: WebApp, parts: HttpParts): void {
  app.get('/view/:view/outputs/:token', async (c) => {
    const site = await siteOf(c.env, c.req.param('view'), parts);
    const { text, facts, sizeBytes } = await site.workspace.outputs.open(site, c.req.param('token'));
    const bytes = Readable.from(text.chunks(), { objectMode: false });
    return c.body(Readable.toWeb(bytes) as ReadableStream, 200, {
      'content-type': `${facts.mimeType}; charset=utf-8`,
      'content-length': String(sizeBytes),
      'content-disposition': `attachment; filename="output.${facts.mimeType === 'text/plain' ? 'txt' : 'json'}"`,
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
    });
  });
}
