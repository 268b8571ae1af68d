import { Button } from '@mantine/core';
import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { memo, type ReactElement } from 'react';
import { useLiveStatus } from '../cluster/status/store.ts';
import { StatusDot } from '../cluster/status-dot.tsx';
import { openField, sourceOfField } from '../findings/built-resources.ts';
import { FindingCount } from '../findings/finding-count.tsx';
import { usePresence } from '../findings/names-in-cluster.ts';
import { createTarget } from '../form/references/create-target.ts';
import { KindIcon } from '../ui/kind-icon.tsx';
import { selectDocument, showTab, useView } from '../workspace/view.ts';
import { BoxMenu } from './box-menu.tsx';
import { captionOf, standingOf } from './describe-object.ts';
import classes from './graph.module.css';
import type { GraphObject } from './reference-graph.ts';

export type ObjectNodeType = Node<{ object: GraphObject; showsNamespace: boolean; isRepeated: boolean }, 'object'>;

export function CreateButton({ object }: { object: GraphObject }): ReactElement | undefined {
  if (object.state !== 'absent') return undefined;
  const { kind, name, reference, field } = object;
  return (
    <Button
      variant="default"
      size="compact-xs"
      fz="xs"
      className={classes.create}
      aria-label={`Create ${kind} ${name}`}
      // By the second click of a double click, another missing object's button may have taken this one's place.
      onClick={({ detail }) =>
        detail < 2 && createTarget(reference.target, name, reference.keys, { after: field.ownerId })
      }
    >
      Create
    </Button>
  );
}

export function showInForm(object: GraphObject): void {
  const documentId = object.state === 'present' && sourceOfField(object.id, [])?.documentId;
  if (documentId) {
    selectDocument(documentId);
    showTab('form');
  } else if (object.state !== 'present') openField(object.field.ownerId, object.field.path);
}

export const ObjectNode = memo(function ObjectNode({ id: boxId, data }: NodeProps<ObjectNodeType>): ReactElement {
  const { object, showsNamespace, isRepeated } = data;
  const { id, group, kind, name, state } = object;
  const status = useLiveStatus((statuses) => statuses.get(id)?.summary.label);
  const standing = standingOf(object, usePresence(object.state === 'absent' ? object.reference : undefined));
  const caption = captionOf(object, standing ?? status, showsNamespace);
  const isCurrent = useView((view) => view.documentId === id);
  const isObject = state === 'present' || state === 'generated';
  return (
    <div
      className={classes.node}
      data-state={state}
      data-missing={standing === 'missing' || state === 'unmatched' || undefined}
      data-current={isCurrent || undefined}
      data-repeated={isRepeated || undefined}
    >
      <Handle type="target" position={Position.Left} isConnectable={false} />
      {/* The whole box is the handle, so that a drag may start anywhere on it. */}
      <Handle type="source" position={Position.Right} isConnectable={isObject} className={classes.grip}>
        <button
          type="button"
          title={`${caption}\n${name}${isRepeated ? '\nMany objects name it, so it is drawn beside each few.' : ''}`}
          onClick={() => showInForm(object)}
        >
          {group !== undefined && <KindIcon of={{ group, kind }} />}
          <span>
            <small>{caption}</small> <strong>{name}</strong>
          </span>
        </button>
      </Handle>
      <span className={classes.badges}>
        {isObject && <BoxMenu boxId={boxId} object={object} />}
        {state === 'present' && <StatusDot documentId={id} />}
        {state === 'present' && <FindingCount documentId={id} />}
        {standing === 'missing' && <CreateButton object={object} />}
      </span>
    </div>
  );
});
