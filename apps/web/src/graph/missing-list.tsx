import { Button, Popover } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useSession } from '../api/session.ts';
import { askCluster, presenceOf, useNamesInCluster } from '../findings/names-in-cluster.ts';
import { standingOf } from './describe-object.ts';
import classes from './graph.module.css';
import { CreateButton, showInForm } from './object-node.tsx';
import type { GraphObject } from './reference-graph.ts';

const MOST_LISTED = 200;

/** Counts and lists what the objects name and nothing provides. With a cluster, it looks there first. */
export function MissingList({ objects }: { objects: readonly GraphObject[] }): ReactElement | undefined {
  const destination = useSession((session) => session.destination);
  useNamesInCluster();
  useEffect(() => {
    if (destination) askCluster(objects.flatMap((object) => (object.state === 'absent' ? object.reference : [])));
  }, [objects, destination]);

  const byId = new Map(objects.map((object) => [object.id, object]));
  const missing = objects.flatMap((object) => {
    if (object.state !== 'absent' && object.state !== 'unmatched') return [];
    if (object.state === 'absent' && standingOf(object, presenceOf(object.reference)) !== 'missing') return [];
    const owner = byId.get(object.field.ownerId);
    const asker = `${owner?.kind} ${owner?.name}`;
    return object.state === 'absent'
      ? {
          object,
          title: `${object.kind} ${object.name}`,
          detail: `Named by ${asker}${object.namespace ? `, in ${object.namespace}` : ''}`,
        }
      : { object, title: `What ${asker} selects`, detail: 'Nothing in these files has its labels' };
  });
  if (missing.length === 0) return undefined;
  return (
    <Popover position="bottom-start" width={360} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button
          variant="default"
          size="compact-sm"
          fz="xs"
          className={classes.count}
          leftSection={<TriangleAlert size={13} aria-hidden />}
        >
          {missing.length} missing
        </Button>
      </Popover.Target>
      <Popover.Dropdown p={4}>
        <ul className={classes.missing} aria-label="Missing objects">
          {missing.slice(0, MOST_LISTED).map(({ object, title, detail }) => (
            <li key={object.id}>
              <button type="button" onClick={() => showInForm(object)}>
                {title} <small>{detail}</small>
              </button>
              <CreateButton object={object} />
            </li>
          ))}
          {missing.length > MOST_LISTED && <li>And {missing.length - MOST_LISTED} more</li>}
        </ul>
      </Popover.Dropdown>
    </Popover>
  );
}
