import { randomUUID } from 'node:crypto';
import { isObject, type Json } from '../../protocol/json.ts';
import { isJsonType, type Operation, type Parameter } from './operation.ts';
import { pairsOf, queryOf, textOf } from './styles.ts';

export type Field = [Parameter, Json];

export interface Body {
  type: string;
  bytes: Buffer;
}

const JSON_BODY: NonNullable<Operation['body']> = { mediaType: 'application/json', required: false };

export function bodyOf({ body = JSON_BODY }: Operation, fields: Field[], whole: Json | undefined): Body | undefined {
  const { mediaType: type, required, isBinary } = body;
  if (whole === undefined && fields.length === 0 && !required) return undefined;
  if (isJsonType(type)) {
    const value = whole === undefined ? Object.fromEntries(fields.map(([{ name }, item]) => [name, item])) : whole;
    return { type, bytes: Buffer.from(JSON.stringify(value)) };
  }
  const named = isObject(whole) ? Object.entries(whole).map(([name, item]) => fieldOf(name, item ?? null)) : fields;
  if (type.startsWith('multipart/')) return multipart(named.filter(([, item]) => item !== null));
  if (type.startsWith('application/x-www-form-urlencoded') && typeof whole !== 'string') {
    const pairs = named.flatMap(([parameter, item]) => {
      const style = parameter.style ?? (isObject(item) ? 'deepObject' : undefined);
      return item === null ? [] : pairsOf({ ...parameter, style }, item);
    });
    return { type, bytes: Buffer.from(queryOf(pairs)) };
  }
  return { type, bytes: Buffer.from(textOf(whole ?? ''), isBinary ? 'base64' : 'utf8') };
}

export function fieldOf(name: string, value: Json): Field {
  return [{ argument: name, name, in: 'body' }, value];
}

/** The boundary is random, so no value can hold it. */
function multipart(fields: Field[]): Body {
  const boundary = randomUUID();
  const parts = fields.flatMap(([{ name, isFile }, value]) =>
    [value].flat().flatMap((item) => {
      const quoted = `"${name.replace(/["\r\n\\]/g, encodeURIComponent)}"`;
      const file = isFile ? `; filename=${quoted}\r\ncontent-type: application/octet-stream` : '';
      const head = `--${boundary}\r\ncontent-disposition: form-data; name=${quoted}${file}\r\n\r\n`;
      return [Buffer.from(head), Buffer.from(textOf(item), isFile ? 'base64' : 'utf8'), Buffer.from('\r\n')];
    }),
  );
  const bytes = Buffer.concat([...parts, Buffer.from(`--${boundary}--\r\n`)]);
  return { type: `multipart/form-data; boundary=${boundary}`, bytes };
}
