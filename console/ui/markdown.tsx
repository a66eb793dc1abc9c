import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { createElement, Fragment, memo, type ReactNode } from 'react';
import { webAddress } from '../lib/format.ts';
import { Code } from './code.tsx';

/** Text that is longer, or nested deeper, stays plain: it could stall the page or exhaust the stack. */
const LONGEST = 20_000;
const DEEPEST = 24;

function all(parts: ReactNode[]): ReactNode {
  return createElement(Fragment, null, ...parts);
}

function nodes(tokens: Token[] = []): ReactNode {
  return all(tokens.map((token) => node(token as MarkedToken)));
}

function link(href: string, label: ReactNode): ReactNode {
  const address = webAddress(href);
  if (!address) return label;
  return (
    <a href={address} title={address} target="_blank" rel="noreferrer" className="link">
      {label}
    </a>
  );
}

function table({ header, rows }: Tokens.Table): ReactNode {
  const row = (cells: Tokens.TableCell[], Cell: 'th' | 'td'): ReactNode => (
    <tr>
      {all(cells.map(({ tokens }) => createElement(Cell, { className: 'border px-2 py-1 text-left' }, nodes(tokens))))}
    </tr>
  );
  return (
    <table>
      <thead className="bg-sunken">{row(header, 'th')}</thead>
      <tbody>{all(rows.map((cells) => row(cells, 'td')))}</tbody>
    </table>
  );
}

/** Tokens become elements and never HTML. Markup shows as it was typed, and an image is only a link. */
function node(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'paragraph':
      return <p>{nodes(token.tokens)}</p>;
    case 'heading':
      return <p className="font-semibold">{nodes(token.tokens)}</p>;
    case 'text':
      return token.tokens ? nodes(token.tokens) : token.text;
    case 'strong':
      return <strong className="font-semibold">{nodes(token.tokens)}</strong>;
    case 'em':
    case 'del':
      return createElement(token.type, null, nodes(token.tokens));
    case 'codespan':
      return <code className="rounded bg-hover px-1 py-0.5">{token.text}</code>;
    case 'code':
      return <Code label="code" text={token.text} />;
    case 'blockquote':
      return <blockquote className="space-y-2 border-l-2 border-edge pl-3 text-soft">{nodes(token.tokens)}</blockquote>;
    case 'list': {
      const items = all(token.items.map(({ tokens }) => createElement('li', null, nodes(tokens))));
      if (!token.ordered) return <ul className="list-disc space-y-1 pl-5">{items}</ul>;
      return (
        <ol start={Number(token.start)} className="list-decimal space-y-1 pl-5">
          {items}
        </ol>
      );
    }
    case 'table':
      return table(token);
    case 'link':
      return link(token.href, nodes(token.tokens));
    case 'image':
      return link(token.href, `Image: ${token.text || token.href}`);
    case 'escape':
      return token.text;
    case 'br':
    case 'hr':
      return createElement(token.type);
    case 'space':
      return null;
    default:
      return token.raw;
  }
}

function isShallow(tokens: Token[], room: number): boolean {
  const inside = (token: Tokens.Generic): Token[] => token.tokens ?? token.items ?? [];
  return room > 0 && tokens.every((token) => isShallow(inside(token), room - 1));
}

function tokensOf(text: string): Token[] | undefined {
  if (text.length > LONGEST) return undefined;
  try {
    const tokens = Lexer.lex(text, { gfm: true, breaks: true });
    return isShallow(tokens, DEEPEST) ? tokens : undefined;
  } catch {
    return undefined;
  }
}

export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  const tokens = tokensOf(text);
  if (!tokens) return <p className="whitespace-pre-wrap wrap-anywhere">{text}</p>;
  return <div className="min-w-0 space-y-2 wrap-anywhere">{nodes(tokens)}</div>;
});
