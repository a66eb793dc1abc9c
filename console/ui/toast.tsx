import type { ReactNode } from 'react';
import { createStore, useStore } from '../lib/store.ts';

interface Toast {
  id: number;
  message: string;
  link?: { label: string; href: string };
}

const toasts = createStore<Toast[]>([]);
let lastId = 0;

/** Says that something was done. An error belongs beside what failed instead, where it stays. */
export function toast(message: string, link?: Toast['link']): void {
  const id = ++lastId;
  toasts.set([...toasts.get().slice(-2), { id, message, link }]);
  setTimeout(() => toasts.set(toasts.get().filter((each) => each.id !== id)), link ? 10_000 : 4000);
}

export function Toasts(): ReactNode {
  return (
    <div
      role="log"
      aria-label="Notifications"
      className="pointer-events-none fixed right-4 bottom-16 left-4 z-50 flex flex-col items-end gap-2"
    >
      {useStore(toasts).map(({ id, message, link }) => (
        <p
          key={id}
          className="flex max-w-sm gap-3 rounded-lg bg-ink px-3.5 py-2.5 wrap-anywhere text-panel shadow-float"
        >
          {message}
          {link && (
            <a href={link.href} className="pointer-events-auto shrink-0 font-medium underline">
              {link.label}
            </a>
          )}
        </p>
      ))}
    </div>
  );
}
