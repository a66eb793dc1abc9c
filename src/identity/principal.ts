export type Right = 'use' | 'admin' | 'operator';

export const OWNER = 'owner';
export const ALL_VIEWS = '*';

/** Who is calling, and what they may do in one workspace. */
export interface Principal {
  /** The same for every request of one user through one key or client. Sessions, approvals and tokens bind to it. */
  id: string;
  user: string;
  /** The id of the key that was presented. */
  key: string | null;
  workspace: string;
  views: readonly string[];
  rights: readonly Right[];
}

/** `stdio` and local commands act as the owner. */
export function ownerIn(workspace: string): Principal {
  return { id: OWNER, user: OWNER, key: null, workspace, views: [ALL_VIEWS], rights: ['use', 'admin', 'operator'] };
}

export function mayUseView({ views }: Principal, view: string): boolean {
  return views.includes(ALL_VIEWS) || views.includes(view);
}
