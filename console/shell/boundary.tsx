import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../lib/format.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/states.tsx';

/** Keeps a screen that fails, or that cannot be loaded after an upgrade, from taking the console with it. */
export class Boundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Empty
        icon={CircleAlert}
        title="This page cannot be shown"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        Reloading usually mends it, and keeps your unapplied changes. The cause: {messageOf(this.state.error)}
      </Empty>
    );
  }
}
