export const RIGHTS = ['use', 'admin', 'operator'] as const;
export type Right = (typeof RIGHTS)[number];

export const OWNER = 'owner';
export const ANONYMOUS = 'anonymous';
export const ALL_VIEWS = '*';

/** What someone may do in one workspace. */
export interface Allowance {
  views: readonly string[];
  rights: readonly Right[];
}

/** Who is calling, and what they may do in one workspace. The allowance follows their grants while it is in use. */
export interface Principal extends Allowance {
  /** The same for every request of one user through one key or client. Sessions, approvals and tokens bind to it. */
  id: string;
  user: string;
  /** A local command, a key, the console's cookie, an OAuth access token, or nothing under `--no-auth`. */
  via: 'local' | 'key' | 'session' | 'token' | 'open';
  /** The id of the key that was presented, or of the consent that a token came from. */
  key: string | null;
  /** The id of the console session. */
  session?: string;
  workspace: string;
}

export const EVERYTHING: Allowance = { views: [ALL_VIEWS], rights: RIGHTS };
export const NOTHING: Allowance = { views: [], rights: [] };

/** `stdio` and local commands act as the owner. */
export function ownerIn(workspace: string): Principal {
  return { id: OWNER, user: OWNER, via: 'local', key: null, workspace, ...EVERYTHING };
}

export function mayUseView({ views }: Allowance, view: string): boolean {
  return views.includes(ALL_VIEWS) || views.includes(view);
}
