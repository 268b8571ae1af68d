import { Button } from '@mantine/core';
import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { memo, type ReactElement } from 'react';
import { StatusDot } from '../cluster/status-dot.tsx';
import { FindingCount } from '../findings/finding-count.tsx';
import { createTarget } from '../form/references/create-target.ts';
import { revealField, selectDocument, showTab, useView } from '../workspace/view.ts';
import classes from './graph.module.css';
import type { GraphObject } from './reference-graph.ts';

export const NODE_SIZE = { width: 196, height: 50 };
export type ObjectNodeType = Node<{ object: GraphObject }, 'object'>;

export const ObjectNode = memo(function ObjectNode({ data: { object } }: NodeProps<ObjectNodeType>): ReactElement {
  const { id, kind, name, state } = object;
  const isCurrent = useView((view) => view.documentId === id);
  const open = (): void => {
    if (object.state === 'present') {
      selectDocument(id);
      showTab('form');
    } else revealField(object.namedBy, object.reference.path);
  };
  return (
    <div className={classes.node} data-state={state} data-current={isCurrent || undefined}>
      <Handle type="target" position={Position.Left} isConnectable={false} />
      <button type="button" title={name} onClick={open}>
        <small>
          {kind}
          {state === 'written' && ' · generated'}
          {state === 'missing' && ' · missing'}
        </small>{' '}
        <strong>{name}</strong>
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
