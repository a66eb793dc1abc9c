import type { LoadedProvider } from '../config/provider-files.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Era } from '../protocol/revisions.ts';
import type { Masker } from '../safety/mask.ts';
import type { Caller } from '../upstream/caller.ts';
import type { TokenSource } from '../upstream/oauth/token-source.ts';
import type { Connection, DialContext } from '../upstream/server.ts';

/** What a workspace lends to one provider. */
export interface Hosting extends LoadedProvider {
  name: string;
  /** A folder of its own under the state folder. It is not made until it is needed. */
  home: string;
  /** From `protocol`, for a package. */
  era?: Era;
  environment: NodeJS.ProcessEnv;
  masker: Masker;
  /** For a REST API with OAuth. */
  tokensFor?(user: string): TokenSource;
  /** The value of a variable as it is now, which is masked from then on. Throws a `Fault` when it is unset. */
  secret(name: string): string;
  /** Replaces each `${NAME}`. Throws a `Fault` when one is unset. */
  expand(text: string): string;
  /** Calls `server.tool` through the pipeline, in the view and as the principal of the call that `caller` made. */
  callTool(tool: string, args: JsonObject, caller: Caller): Promise<Payload>;
}

/** Starts one kind of provider, or rejects with the reason in words. */
export type ProviderDial = (hosting: Hosting, context: DialContext) => Promise<Connection>;
