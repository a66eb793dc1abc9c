import { isObject, type JsonObject } from '../protocol/json.ts';

/** Where the first MCP Apps put the address. Hosts still read it. */
const FLAT_KEY = 'ui/resourceUri';

/** The `ui://` resource that shows a tool or its result. */
export function appUriOf({ _meta }: JsonObject): string | undefined {
  if (!isObject(_meta)) return undefined;
  const uri = (isObject(_meta.ui) ? _meta.ui.resourceUri : undefined) ?? _meta[FLAT_KEY];
  return typeof uri === 'string' ? uri : undefined;
}

export function withAppUri<T extends JsonObject>(holder: T, uri: string): T {
  const _meta = { ...(holder._meta as JsonObject) };
  if (isObject(_meta.ui) && _meta.ui.resourceUri !== undefined) _meta.ui = { ..._meta.ui, resourceUri: uri };
  if (_meta[FLAT_KEY] !== undefined) _meta[FLAT_KEY] = uri;
  return { ...holder, _meta };
}

/** A tool whose `visibility` leaves out "model" is for its app alone. */
export function isForModel({ _meta }: JsonObject): boolean {
  const visibility = isObject(_meta) && isObject(_meta.ui) ? _meta.ui.visibility : undefined;
  return !Array.isArray(visibility) || visibility.includes('model');
}
