import { OWNER, type Principal } from '../../identity/principal.ts';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { canonicalJson } from '../../protocol/json.ts';
import type { Masker } from '../../safety/mask.ts';
import type { Store } from '../../store/store.ts';
import { addSignIn, readSignIns } from '../../store/upstream-sign-ins.ts';
import { EVERYONE, type Holding, readTokens, type StoredTokens, TOKENS_CHANGED } from '../../store/upstream-tokens.ts';
import { ServerFailure } from '../failure.ts';
import { type Access, type Attempt, bindingOf, credentialsOf } from './access.ts';
import { CALLBACK_PATH, type Callbacks, LINK_PATH, signInId } from './callback.ts';
import { Holder } from './holder.ts';
import type { OAuthTarget, SignInNeeded } from './token-source.ts';

export interface LoginsParts {
  workspace: string;
  store: Store;
  masker: Masker;
  environment: NodeJS.ProcessEnv;
  callbacks: Callbacks;
  /** The file that rules the workspace, unless it is stored. */
  file: string | null;
  /** A server has begun or ceased to ask for a sign-in. */
  onNeed(): void;
  /** Someone signed in or out, in any process. */
  onChange(server: string, holder: string): void;
}

export interface Link {
  id: string;
  /** Short, and leads to `authorizeUrl`. */
  url: string;
  authorizeUrl: string;
}

const LINK_MINUTES = 15;
/** A link is given out again while a person would still have this long to use it. */
const SHORTEST_REST_MS = 5 * 60_000;

const keyOf = (server: string, holder: string): string => `${server}\n${holder}`;

/** Every sign-in of one workspace to its servers. Tokens are read from memory, which follows the store. */
export class Logins {
  readonly #parts: LoginsParts;
  readonly #rows = new Map<string, StoredTokens<Access>>();
  readonly #holders = new Map<string, { holder: Holder; key: string }>();
  /** By server, the last time that it asked for a sign-in. */
  readonly #needs = new Map<string, SignInNeeded>();
  readonly #links = new Map<string, Promise<Link>>();
  readonly #unfinished = new Set<Promise<unknown>>();
  /** One after another, so that an older read never replaces a newer one. */
  #reading: Promise<unknown> = Promise.resolve();
  #isClosed = false;
  #unsubscribe: (() => void) | undefined;

  constructor(parts: LoginsParts) {
    this.#parts = parts;
  }

  async load(): Promise<void> {
    const { store, workspace, onChange } = this.#parts;
    this.#unsubscribe = store.changes.subscribe(TOKENS_CHANGED, async (change) => {
      if (change.workspace !== workspace) return;
      const [server, holder] = [String(change.server), String(change.holder)];
      await this.#reread({ workspace, server, holder });
      if (change.isRenewal) return;
      this.forgetNeed(server);
      onChange(server, holder);
    });
    for (const row of await readTokens<Access>(store, { workspace })) this.#remember(row);
  }

  /** The tokens that `user` reaches the target with. */
  of(target: OAuthTarget, user: string): Holder {
    const { workspace, store, environment, masker, file } = this.#parts;
    const { server } = target;
    const holding = { workspace, server, holder: holderOf(target, user) };
    const [place, key] = [keyOf(server, holding.holder), canonicalJson({ ...target, url: target.url.href })];
    const cached = this.#holders.get(place);
    if (cached?.key === key) return cached.holder;
    for (const credential of [target.clientSecret, target.privateKey]) masker.add(credential ?? '');
    const holder = new Holder(target, {
      ...{ store, holding, environment, command: loginCommand(server, file) },
      known: () => this.#rows.get(place),
      reread: () => this.#reread(holding),
      finishing: (work) => this.#finishing(work),
    });
    this.#holders.set(place, { holder, key });
    return holder;
  }

  /** The users who have signed in to it, the owner first. */
  usersOf(server: string): string[] {
    const users = [...this.#rows.values()].flatMap((row) =>
      row.server === server && row.holder !== EVERYONE ? row.holder : [],
    );
    return users.sort((a, b) => Number(b === OWNER) - Number(a === OWNER));
  }

  /** Reads what other processes have just stored for it. */
  async catchUp(server: string): Promise<void> {
    const { store, workspace } = this.#parts;
    const rows = await readTokens<Access>(store, { workspace, server });
    for (const row of rows)
      if (!this.#rows.has(keyOf(server, row.holder))) await this.#reread({ workspace, server, holder: row.holder });
  }

  noteNeed(needed: SignInNeeded): void {
    const isFirst = !this.#needs.has(needed.target.server);
    this.#needs.set(needed.target.server, needed);
    if (isFirst) this.#parts.onNeed();
  }

  /** For when its entry or a sign-in has changed. If it still needs one, it says so again. */
  forgetNeed(server: string): void {
    if (this.#needs.delete(server)) this.#parts.onNeed();
  }

  needOf(server: string): SignInNeeded | undefined {
    return this.#needs.get(server);
  }

  isNeededBy(server: string): boolean {
    return this.#needs.has(server) || this.usersOf(server).length > 0;
  }

  /** What a caller is told, after the server's name. A command that is about to exit could not honour a link. */
  async invitation(
    { target, challenge, complaint, message }: SignInNeeded,
    { user, rights }: Principal,
  ): Promise<string> {
    if (target.isShared && !rights.includes('admin')) return `${complaint}, which only an admin can give.`;
    if (!this.#parts.callbacks.isLasting) return message;
    try {
      const { url } = await this.link(target, user, challenge);
      return `${complaint}. Ask the user to open this link, and then try again: ${url}`;
    } catch (error) {
      return `${complaint}. ${messageOf(error)}`;
    }
  }

  /** The one link that is pending for this user and server. `challenge` is what the server answered, if that is known. */
  link(target: OAuthTarget, user: string, challenge?: string): Promise<Link> {
    const place = keyOf(target.server, holderOf(target, user));
    const pending =
      this.#links.get(place) ?? this.#makeLink(target, user, challenge).finally(() => this.#links.delete(place));
    this.#links.set(place, pending);
    return pending;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#unsubscribe?.();
    await Promise.allSettled(this.#unfinished);
  }

  async #makeLink(target: OAuthTarget, user: string, challenge: string | undefined): Promise<Link> {
    const { workspace, store, callbacks, masker } = this.#parts;
    const holding = { workspace, server: target.server, holder: holderOf(target, user) };
    const holder = this.of(target, user);
    const back = await callbacks.open(target.callbackPort);
    await this.#reread(holding);
    const wanted = holder.stored?.wanted_scope ?? undefined;
    const fits = ({ redirectUri, binding, scope, target: then }: Attempt): boolean =>
      redirectUri === back.redirectUri &&
      binding === bindingOf(target) &&
      canonicalJson({ ...then, url: null }) === canonicalJson({ ...target, url: null }) &&
      (wanted?.split(' ') ?? []).every((each) => scope?.split(' ').includes(each));
    const open = await readSignIns<Attempt>(store, { ...holding, state: 'open' });
    const pending = open.find(({ content, expires_at }) => fits(content) && expires_at - Date.now() > SHORTEST_REST_MS);
    if (pending) return linkOf(pending.content);
    const attempt = await (await holder.flows())
      .begin(back, challenge, holder.stored?.content, wanted)
      .catch((error) => {
        throw new Fault(
          'failed',
          masker.text(`Cannot sign in to "${target.server}": ${messageOf(error).slice(0, 500)}.`),
        );
      });
    const expires_at = Date.now() + LINK_MINUTES * 60_000;
    await addSignIn(store, {
      ...holding,
      id: signInId(attempt.state),
      expires_at,
      state: 'open',
      reason: null,
      content: attempt,
    });
    return linkOf(attempt);
  }

  #reread(holding: Holding): Promise<void> {
    const read = this.#reading.then(async () => {
      const [row] = await readTokens<Access>(this.#parts.store, holding);
      if (row) this.#remember(row);
      else this.#rows.delete(keyOf(holding.server, holding.holder));
    });
    this.#reading = read.catch(() => {});
    return read;
  }

  #remember(row: StoredTokens<Access>): void {
    const place = keyOf(row.server, row.holder);
    this.#parts.masker.addRotating(place, credentialsOf(row.content));
    this.#rows.set(place, row);
  }

  #finishing<T>(start: () => Promise<T>): Promise<T> {
    if (this.#isClosed) return Promise.reject(new ServerFailure('rejected', 'was stopped'));
    const work = start();
    this.#unfinished.add(work);
    return work.finally(() => this.#unfinished.delete(work));
  }
}

export function holderOf({ grant, isShared }: OAuthTarget, user: string): string {
  return grant === 'client_credentials' || isShared ? EVERYONE : user;
}

function loginCommand(server: string, file: string | null): string {
  const quoted = (word: string): string => (/^[\w./:\\-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return `toolyard login ${quoted(server)}${file ? ` --config ${quoted(file)}` : ''}`;
}

function linkOf({ state, redirectUri, authorizeUrl }: Attempt): Link {
  return { id: signInId(state), url: redirectUri.replace(CALLBACK_PATH, LINK_PATH) + state, authorizeUrl };
}
