import { hash } from 'node:crypto';
import type { Context } from 'hono';
import { html, raw } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** Markup made by hono's `html` template, which escapes every value put into it. */
export type Markup = ReturnType<typeof html>;

const STYLE = `
:root { color-scheme: light dark; --page: #fafafb; --card: #fff; --text: #17191e; --soft: #5a616e; --line: #e3e5e9;
  --well: #f4f5f7; --accent: #3450d2; --on-accent: #fff; --warn: #8a4b00; --warn-well: #fff6e5; }
@media (prefers-color-scheme: dark) { :root { --page: #0e0f12; --card: #15171b; --text: #e9ebef; --soft: #9ba2af;
  --line: #3b4049; --well: #1b1e23; --accent: #93a7ff; --on-accent: #10163a; --warn: #fbbf6a; --warn-well: #2c2010; } }
* { box-sizing: border-box; }
body { margin: 0; min-height: 100vh; display: grid; place-items: center; padding: 24px 16px; background: var(--page);
  color: var(--text); font: 15px/1.5 system-ui, -apple-system, "Segoe UI", sans-serif; }
main { width: 100%; max-width: 440px; min-width: 0; padding: 32px; background: var(--card);
  border: 1px solid var(--line); border-radius: 12px; overflow-wrap: anywhere; }
header { margin-bottom: 20px; color: var(--accent); font-size: 13px; font-weight: 600; }
h1 { margin: 0 0 8px; font-size: 21px; line-height: 1.3; font-weight: 600; letter-spacing: -0.01em; }
p { margin: 0 0 16px; color: var(--soft); }
p:last-child { margin-bottom: 0; }
strong { color: var(--text); font-weight: 600; }
a { color: var(--accent); }
code { padding: 1px 5px; border-radius: 4px; background: var(--well); color: var(--text);
  font: 13px ui-monospace, Menlo, Consolas, monospace; }
form { margin: 0; }
label, legend { display: block; padding: 0; margin-bottom: 6px; font-size: 13px; font-weight: 600; }
fieldset { min-width: 0; margin: 0 0 16px; padding: 0; border: 0; }
input[type=text] { width: 100%; padding: 9px 12px; border: 1px solid var(--line); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit; }
input[type=checkbox], input[type=radio] { margin: 4px 0 0; accent-color: var(--accent); }
.choice { display: flex; gap: 10px; align-items: start; padding: 12px; border: 1px solid var(--line);
  border-radius: 8px; font-size: 15px; }
.choice small { display: block; color: var(--soft); font-size: 13px; font-weight: 400; }
.actions { display: flex; gap: 10px; margin-top: 20px; }
button, .button { flex: 1; padding: 9px 16px; border: 1px solid var(--line); border-radius: 8px; cursor: pointer;
  background: var(--card); color: inherit; font: inherit; font-weight: 600; text-align: center; text-decoration: none; }
.primary { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.notice { padding: 10px 12px; border-radius: 8px; background: var(--warn-well); color: var(--warn); font-size: 13px; }
.notice strong { color: inherit; }
hr { margin: 24px 0; border: 0; border-top: 1px solid var(--line); }
`;

const POLICY = `default-src 'none'; style-src 'sha256-${hash('sha256', STYLE, 'base64')}'; img-src data:`;

export const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': `${POLICY}; base-uri 'none'; frame-ancestors 'none'`,
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  // With `no-referrer`, a browser sends a form with `Origin: null`.
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** A whole page. These pages have no script, and load nothing. */
export function pageText(title: string, body: Markup): string {
  return String(html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,">
    <title>${title} · Toolyard</title>
    <style>${raw(STYLE)}</style>
  </head>
  <body><main><header>Toolyard</header><h1>${title}</h1>${body}</main></body>
</html>`);
}

export function page(c: Context, title: string, body: Markup, status: ContentfulStatusCode = 200): Response {
  return c.body(pageText(title, body), status, PAGE_HEADERS);
}
