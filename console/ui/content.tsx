import { Download, Link2 } from 'lucide-react';
import { createElement, Fragment, type ReactNode } from 'react';
import { type Fields, isFields, tryParseJson } from '../lib/json.ts';
import { LinkButton } from './button.tsx';
import { Code, JsonBlock } from './code.tsx';

function Bytes({ mimeType, data, name }: { mimeType: unknown; data: string; name: string }): ReactNode {
  const type = /^(image|audio)\/[\w.+-]+$/.exec(String(mimeType));
  const address = `data:${type?.[0] ?? 'application/octet-stream'};base64,${data}`;
  if (type?.[1] === 'image')
    return <img src={address} alt={name} className="max-h-96 max-w-full self-start rounded-lg border" />;
  // biome-ignore lint/a11y/useMediaCaption: a tool's sound comes without captions
  if (type) return <audio controls src={address} aria-label={name} />;
  return (
    <LinkButton isSmall icon={Download} href={address} download="content" className="self-start">
      Save the file
    </LinkButton>
  );
}

function Text({ text }: { text: string }): ReactNode {
  const value = /^\s*[[{]/.test(text) ? tryParseJson(text) : undefined;
  return value === undefined ? <Code label="text" text={text} /> : <JsonBlock label="text" value={value} />;
}

function Caption({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="flex items-center gap-1.5 font-mono text-xs wrap-anywhere text-soft">
      <Link2 size={14} className="shrink-0" />
      {children}
    </p>
  );
}

function resource({ uri, text, blob, mimeType }: Fields): ReactNode {
  return (
    <>
      <Caption>{String(uri)}</Caption>
      {typeof text === 'string' && <Text text={text} />}
      {typeof blob === 'string' && <Bytes mimeType={mimeType} data={blob} name={String(uri)} />}
    </>
  );
}

function block(content: unknown): ReactNode {
  if (!isFields(content)) return <JsonBlock label="content" value={content} />;
  const { type, text, data, mimeType, role } = content;
  if (type === 'text' && typeof text === 'string') return <Text text={text} />;
  if (typeof data === 'string') return <Bytes mimeType={mimeType} data={data} name={`The ${type} in the result`} />;
  if (type === 'resource' && isFields(content.resource)) return resource(content.resource);
  if ('uri' in content) return resource(content);
  if (typeof role !== 'string') return <JsonBlock label="content" value={content} />;
  return (
    <>
      <p className="text-xs font-medium text-soft capitalize">{role}</p>
      {block(content.content)}
    </>
  );
}

/** What a tool, a prompt or a resource gave, as a person would want to see it. */
export function Content({ result }: { result: unknown }): ReactNode {
  const fields = isFields(result) ? result : {};
  const blocks = [fields.content, fields.messages, fields.contents].find(Array.isArray) ?? [];
  if (blocks.length > 0) return createElement(Fragment, null, ...blocks.map(block));
  if (fields.structuredContent !== undefined) return <JsonBlock label="content" value={fields.structuredContent} />;
  return <p className="text-soft">The result is empty.</p>;
}
