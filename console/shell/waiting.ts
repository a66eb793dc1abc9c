import { useEffect, useRef } from 'react';
import { useRead } from '../api/hooks.ts';
import { useRight } from '../api/me.ts';
import { go, href } from '../lib/address.ts';
import { toast } from '../ui/toast.tsx';

/** How much waits for a person, by the screen that it waits on. */
export function useWaiting(): { approvals: number; review: number; secrets: number } {
  const enabled = useRight('admin');
  return {
    approvals: useRead('approvals.list', {}, { enabled }).data?.length ?? 0,
    review: useRead('review.list', {}, { enabled }).data?.length ?? 0,
    secrets: useRead('secrets.missing', {}, { enabled }).data?.length ?? 0,
  };
}

/** Tells of each new approval: in the page, and through the system while the page is out of sight. */
export function useApprovalAlerts(): void {
  const pending = useRead('approvals.list', {}, { enabled: useRight('admin') }).data;
  const known = useRef<Set<string>>(undefined);
  useEffect(() => {
    if (!pending) return;
    const fresh = pending.filter(({ id }) => known.current?.has(id) === false);
    known.current = new Set(pending.map(({ id }) => id));
    for (const { id, tool, user } of fresh.slice(0, 3)) {
      const message = `${user} asks to call ${tool}`;
      if (!location.hash.startsWith(href('approvals'))) toast(message, { label: 'Open', href: href('approvals') });
      if (document.hasFocus() || !('Notification' in window) || Notification.permission !== 'granted') continue;
      new Notification('A call waits for approval', { body: message, tag: id }).onclick = () => {
        focus();
        go('approvals');
      };
    }
  }, [pending]);
}
