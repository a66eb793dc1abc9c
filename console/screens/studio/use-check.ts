import type { Provider } from '../../../src/config/provider.ts';
import { asJson } from '../../api/client.ts';
import { useRead } from '../../api/hooks.ts';
import { useDebounced } from '../../lib/use-debounced.ts';

/** What the gateway makes of a provider as it is typed, without running it. */
export function useCheck(provider: Provider): { problems: string[]; secrets: { name: string }[] } {
  const settled = useDebounced(provider, 300);
  const { data } = useRead('providers.check', { provider: asJson(settled) }, { keepsLast: true });
  const problems = [...(data?.problems ?? []), ...(data?.warnings ?? [])].map(({ message }) => message);
  return { problems, secrets: data?.secrets ?? [] };
}
