import { Button } from '@mantine/core';
import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { memo, type ReactElement } from 'react';
import { useLiveStatus } from '../cluster/status/store.ts';
import { StatusDot } from '../cluster/status-dot.tsx';
import { FindingCount } from '../findings/finding-count.tsx';
import { createTarget } from '../form/references/create-target.ts';
import { revealField, selectDocument, showTab, useView } from '../workspace/view.ts';
import classes from './graph.module.css';
import type { GraphObject } from './reference-graph.ts';

export type ObjectNodeType = Node<{ object: GraphObject; showsNamespace: boolean; isRepeated: boolean }, 'object'>;

export const ObjectNode = memo(function ObjectNode({ data }: NodeProps<ObjectNodeType>): ReactElement {
  const { object, showsNamespace, isRepeated } = data;
  const { id, kind, name, namespace, state } = object;
  const status = useLiveStatus((statuses) => statuses.get(id)?.summary.label);
  const remarks = [{ present: status, written: 'generated', missing: 'missing' }[state], showsNamespace && namespace];
  const caption = [kind, ...remarks].filter(Boolean).join(' · ');
  const isCurrent = useView((view) => view.documentId === id);
  const open = (): void => {
    if (object.state === 'present') {
      selectDocument(id);
      showTab('form');
    } else revealField(object.namedBy, object.reference.path);
  };
  return (
    <div
      className={classes.node}
      data-state={state}
      data-current={isCurrent || undefined}
      data-repeated={isRepeated || undefined}
    >
      <Handle type="target" position={Position.Left} isConnectable={false} />
      <button
        type="button"
        title={`${caption}\n${name}${isRepeated ? '\nMany objects name it, so it is drawn beside each few.' : ''}`}
        onClick={open}
      >
        <small>{caption}</small> <strong>{name}</strong>
      </button>
      {object.state === 'present' && <StatusDot documentId={id} />}
      {object.state === 'present' && <FindingCount documentId={id} />}
      {object.state === 'missing' && (
        <Button
          variant="default"
          size="compact-xs"
          fz="xs"
          aria-label={`Create ${kind} ${name}`}
          onClick={() => createTarget(object.reference.target, name, object.reference.keys, { after: object.namedBy })}
        >
          Create
        </Button>
      )}
      <Handle type="source" position={Position.Right} isConnectable={false} />
    </div>
  );
});
