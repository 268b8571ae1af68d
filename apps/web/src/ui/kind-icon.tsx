import { familyOf } from '@formwork/packs/families';
import type { Family, GroupKind } from '@formwork/schemas';
import {
  Activity,
  Blocks,
  Box,
  Braces,
  Cloud,
  Database,
  GitBranch,
  KeyRound,
  Layers,
  type LucideIcon,
  Network,
  Server,
  Shapes,
  ShieldCheck,
  Users,
} from 'lucide-react';
import type { ReactElement } from 'react';
import classes from './kind-icon.module.css';

const ICONS: Readonly<Record<Family['icon'], LucideIcon>> = {
  badge: ShieldCheck,
  blocks: Blocks,
  box: Box,
  braces: Braces,
  cloud: Cloud,
  disk: Database,
  git: GitBranch,
  key: KeyRound,
  layers: Layers,
  network: Network,
  pulse: Activity,
  server: Server,
  shapes: Shapes,
  users: Users,
};

const ICON_SIZES = { 16: 12, 22: 14, 28: 16 };

/** A tile with the icon and colour of a kind's family. It only repeats the kind's name, so screen readers skip it. */
export function KindIcon({
  of,
  size = 22,
}: {
  of: GroupKind | undefined;
  size?: keyof typeof ICON_SIZES;
}): ReactElement {
  const { title, icon, colour } = familyOf(of);
  const Icon = ICONS[icon];
  return (
    <i className={classes.tile} data-colour={colour} style={{ width: size, height: size }} title={title} aria-hidden>
      <Icon size={ICON_SIZES[size]} />
    </i>
  );
}
