import type { IncomingHttpHeaders } from 'node:http';
import { MetaKey, metaOf, modernClient } from '../../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { decodeHeaderValue, mirroredName } from '../../protocol/headers.ts';
import type { Request } from '../../protocol/jsonrpc.ts';
import { disagreeingHeader } from '../../protocol/param-headers.ts';
import type { View } from '../../views/view.ts';

/** Why a modern request gets a 400: its envelope is wrong, or its headers say something other than its body. */
export function modernRequestError(
  headers: IncomingHttpHeaders,
  { method, params }: Request,
  view?: View,
): RpcError | undefined {
  const revision = metaOf(params)[MetaKey.revision];
  if (typeof revision === 'string' && headers['mcp-protocol-version'] !== revision)
    return mismatch('MCP-Protocol-Version');
  try {
    modernClient(params);
  } catch (error) {
    return error as RpcError;
  }
  if (headers['mcp-method'] !== method) return mismatch('Mcp-Method');
  const name = mirroredName(method, params);
  const header = headers['mcp-name'];
  const agrees = name === undefined || (typeof header === 'string' && decodeHeaderValue(header) === name);
  if (!agrees) return mismatch('Mcp-Name');
  const route = method === 'tools/call' && name !== undefined ? view?.routes.get(name) : undefined;
  const wrong = route && disagreeingHeader(route.tool.inputSchema, params.arguments, headers);
  return wrong === undefined ? undefined : mismatch(wrong);
}

function mismatch(header: string): RpcError {
  return new RpcError(ErrorCode.headerMismatch, `The ${header} header is missing, or differs from the body`);
}
