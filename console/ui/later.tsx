import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { Loading } from './states.tsx';

/** A component that loads when it is first shown. React's `lazy` would hold its fallback for 300 ms. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  return function Later(props: Props): ReactNode {
    const [{ Component, error }, setOutcome] = useState<{ Component?: typeof loaded; error?: unknown }>({
      Component: loaded,
    });
    useEffect(() => {
      if (loaded) return setOutcome({ Component: loaded });
      load().then(
        (component) => {
          loaded = component;
          setOutcome({ Component: component });
        },
        (cause) => setOutcome({ error: cause }),
      );
    }, []);
    if (error) throw error;
    return Component ? <Component {...props} /> : <Loading />;
  };
}
