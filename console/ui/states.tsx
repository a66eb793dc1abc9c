import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Failure } from './notice.tsx';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** What to do next. */
  children: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps): ReactNode {
  return (
    <div className="m-auto flex max-w-md flex-col items-center px-6 py-12 text-center">
      <span className="mb-3 grid size-10 place-items-center rounded-lg border bg-sunken text-soft">
        <Icon size={18} />
      </span>
      <p className="font-semibold">{title}</p>
      <p className="mt-1 text-soft">{children}</p>
      {action && <div className="mt-4 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

export function Progress({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="flex items-center gap-2 text-soft">
      <LoaderCircle size={14} className="shrink-0 animate-spin" />
      {children}
    </p>
  );
}

export function Loading(): ReactNode {
  return (
    <div className="grid flex-1 place-items-center p-10">
      <Progress>Loading…</Progress>
    </div>
  );
}

/** Shows a query's data. The last good data stays while a refresh fails, so that no form under it is lost. */
export function Loaded<T>({ query, children }: { query: UseQueryResult<T>; children(data: T): ReactNode }): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  const retry = (
    <Button isSmall isBusy={query.isFetching} onClick={() => query.refetch()}>
      Try again
    </Button>
  );
  return <Failure error={query.error} action={retry} />;
}
