import {
  Activity,
  FlaskConical,
  GitCompareArrows,
  Hammer,
  House,
  Inbox,
  KeyRound,
  Layers,
  LockKeyhole,
  type LucideIcon,
  MessagesSquare,
  Server,
  ShieldAlert,
  SquareTerminal,
  Users,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { Right } from '../../src/identity/principal.ts';
import { Overview } from '../screens/overview/overview.tsx';
import { later } from '../ui/later.tsx';

/** A screen is given what follows its own name in the address, such as a server's name. */
export interface ScreenProps {
  path: string[];
}

export interface Screen {
  /** The first part of the address's fragment. */
  id: string;
  title: string;
  group?: string;
  icon: LucideIcon;
  right: Right;
  component: ComponentType<ScreenProps>;
}

/** Each screen but the first loads when it is opened. */
export const SCREENS: Screen[] = [
  { id: '', title: 'Overview', icon: House, right: 'use', component: Overview },
  {
    id: 'servers',
    title: 'Servers',
    group: 'Build',
    icon: Server,
    right: 'admin',
    component: later(async () => (await import('../screens/servers/servers.tsx')).Servers),
  },
  {
    id: 'views',
    title: 'Views',
    group: 'Build',
    icon: Layers,
    right: 'admin',
    component: later(async () => (await import('../screens/views/views.tsx')).Views),
  },
  {
    id: 'studio',
    title: 'Tool Studio',
    group: 'Build',
    icon: Hammer,
    right: 'admin',
    component: later(async () => (await import('../screens/studio/studio.tsx')).Studio),
  },
  {
    id: 'changes',
    title: 'Changes',
    group: 'Build',
    icon: GitCompareArrows,
    right: 'admin',
    component: later(async () => (await import('../screens/changes/changes.tsx')).Changes),
  },
  {
    id: 'inspector',
    title: 'Inspector',
    group: 'Try',
    icon: FlaskConical,
    right: 'use',
    component: later(async () => (await import('../screens/inspector/inspector.tsx')).Inspector),
  },
  {
    id: 'chat',
    title: 'Chat',
    group: 'Try',
    icon: MessagesSquare,
    right: 'use',
    component: later(async () => (await import('../screens/chat/chat.tsx')).Chat),
  },
  {
    id: 'run',
    title: 'Run Command',
    group: 'Try',
    icon: SquareTerminal,
    right: 'operator',
    component: later(async () => (await import('../screens/studio/run-command.tsx')).RunCommand),
  },
  {
    id: 'approvals',
    title: 'Approvals',
    group: 'Govern',
    icon: Inbox,
    right: 'admin',
    component: later(async () => (await import('../screens/inbox/approvals.tsx')).Approvals),
  },
  {
    id: 'review',
    title: 'Review',
    group: 'Govern',
    icon: ShieldAlert,
    right: 'admin',
    component: later(async () => (await import('../screens/inbox/review.tsx')).Review),
  },
  {
    id: 'activity',
    title: 'Activity',
    group: 'Govern',
    icon: Activity,
    right: 'admin',
    component: later(async () => (await import('../screens/activity/activity.tsx')).Activity),
  },
  {
    id: 'secrets',
    title: 'Secrets',
    group: 'Access',
    icon: LockKeyhole,
    right: 'admin',
    component: later(async () => (await import('../screens/access/secrets.tsx')).Secrets),
  },
  {
    id: 'keys',
    title: 'API keys',
    group: 'Access',
    icon: KeyRound,
    right: 'use',
    component: later(async () => (await import('../screens/access/keys.tsx')).Keys),
  },
  {
    id: 'users',
    title: 'Users',
    group: 'Access',
    icon: Users,
    right: 'admin',
    component: later(async () => (await import('../screens/access/users.tsx')).Users),
  },
];
