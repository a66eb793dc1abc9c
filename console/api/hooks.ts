import {
  keepPreviousData,
  QueryCache,
  QueryClient,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { api, type InputOf, kindOf, type OperationName, type OutputOf } from './client.ts';

/** Data stays fresh until an event says otherwise. The gateway may be local, so being offline means nothing. */
export const queries: QueryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: 30_000, retry: false, networkMode: 'always', refetchOnWindowFocus: false },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
  queryCache: new QueryCache({
    onError(error, { queryKey: [name] }) {
      if (kindOf(error) === 'unauthenticated' && name !== 'me.get') void refresh('me');
    },
  }),
});

/** Reads again what is shown of these nouns, such as `keys` for `keys.list`. */
export function refresh(...nouns: string[]): Promise<void> {
  return queries.invalidateQueries({ predicate: ({ queryKey }) => nouns.includes(nounOf(queryKey)) });
}

export function nounOf([name]: readonly unknown[]): string {
  return String(name).replace(/\..*/, '');
}

interface ReadOptions {
  enabled?: boolean;
  /** Shows the last input's data while the next loads. */
  keepsLast?: boolean;
  everyMs?: number;
}

export function useRead<Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
  { enabled, keepsLast, everyMs }: ReadOptions = {},
): UseQueryResult<OutputOf<Name>> {
  return useQuery<unknown>({
    // As text, since the order of a configuration's keys matters and the default hash sorts them.
    queryKey: [name, JSON.stringify(input)],
    queryFn: ({ signal }) => api(name, input, { signal }),
    enabled,
    refetchInterval: everyMs,
    placeholderData: keepsLast ? keepPreviousData : undefined,
    gcTime: keepsLast ? 0 : undefined,
  }) as UseQueryResult<OutputOf<Name>>;
}

/** An operation to perform on a person's word. What is shown of its noun is read again when it ends. */
export function useAction<Name extends OperationName>(
  name: Name,
  onSuccess?: (output: OutputOf<Name>) => void,
): UseMutationResult<OutputOf<Name>, Error, InputOf<Name>> {
  return useMutation<OutputOf<Name>, Error, InputOf<Name>>({
    mutationFn: (input) => api(name, input),
    onSuccess: (output) => onSuccess?.(output),
    onSettled: () => refresh(nounOf([name])),
  });
}
