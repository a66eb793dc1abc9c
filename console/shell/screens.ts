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
import { type ComponentType, lazy } from 'react';
import type { Right } from '../../src/identity/principal.ts';
import { Overview } from '../screens/overview/overview.tsx';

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
function later<Name extends string>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType<ScreenProps>>>,
): ComponentType<ScreenProps> {
  return lazy<ComponentType<ScreenProps>>(async () => ({ default: (await load())[name] }));
}

export const SCREENS: Screen[] = [
  { id: '', title: 'Overview', icon: House, right: 'use', component: Overview },
  {
    id: 'servers',
    title: 'Servers',
    group: 'Build',
    icon: Server,
    right: 'admin',
    component: later('Servers', () => import('../screens/servers/servers.tsx')),
  },
  {
    id: 'views',
    title: 'Views',
    group: 'Build',
    icon: Layers,
    right: 'admin',
    component: later('Views', () => import('../screens/views/views.tsx')),
  },
  {
    id: 'studio',
    title: 'Tool Studio',
    group: 'Build',
    icon: Hammer,
    right: 'admin',
    component: later('Studio', () => import('../screens/studio/studio.tsx')),
  },
  {
    id: 'changes',
    title: 'Changes',
    group: 'Build',
    icon: GitCompareArrows,
    right: 'admin',
    component: later('Changes', () => import('../screens/changes/changes.tsx')),
  },
  {
    id: 'inspector',
    title: 'Inspector',
    group: 'Try',
    icon: FlaskConical,
    right: 'use',
    component: later('Inspector', () => import('../screens/inspector/inspector.tsx')),
  },
  {
    id: 'chat',
    title: 'Chat',
    group: 'Try',
    icon: MessagesSquare,
    right: 'use',
    component: later('Chat', () => import('../screens/chat/chat.tsx')),
  },
  {
    id: 'run',
    title: 'Run Command',
    group: 'Try',
    icon: SquareTerminal,
    right: 'operator',
    component: later('RunCommand', () => import('../screens/studio/run-command.tsx')),
  },
  {
    id: 'approvals',
    title: 'Approvals',
    group: 'Govern',
    icon: Inbox,
    right: 'admin',
    component: later('Approvals', () => import('../screens/inbox/approvals.tsx')),
  },
  {
    id: 'review',
    title: 'Review',
    group: 'Govern',
    icon: ShieldAlert,
    right: 'admin',
    component: later('Review', () => import('../screens/inbox/review.tsx')),
  },
  {
    id: 'activity',
    title: 'Activity',
    group: 'Govern',
    icon: Activity,
    right: 'admin',
    component: later('Activity', () => import('../screens/activity/activity.tsx')),
  },
  {
    id: 'secrets',
    title: 'Secrets',
    group: 'Access',
    icon: LockKeyhole,
    right: 'admin',
    component: later('Secrets', () => import('../screens/access/secrets.tsx')),
  },
  {
    id: 'keys',
    title: 'API keys',
    group: 'Access',
    icon: KeyRound,
    right: 'use',
    component: later('Keys', () => import('../screens/access/keys.tsx')),
  },
  {
    id: 'users',
    title: 'Users',
    group: 'Access',
    icon: Users,
    right: 'admin',
    component: later('Users', () => import('../screens/access/users.tsx')),
  },
];
