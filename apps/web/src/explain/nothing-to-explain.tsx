import { explainers } from '@formwork/packs/explainers';
import { sameKind } from '@formwork/schemas';
import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { KindIcon } from '../ui/kind-icon.tsx';
import { Blank } from '../ui/panel.tsx';
import { getDocument, getFile, titleOf } from '../workspace/store.ts';
import { selectDocument } from '../workspace/view.ts';

const MOST_OFFERED = 4;

interface Props {
  readonly documentId: string;
  hasExplanation(documentId: string): boolean;
}

/** Leads on to the objects of the same file that do have something to show, such as a Deployment's Ingress. */
export function NothingToExplain({ documentId, hasExplanation }: Props): ReactElement {
  const explained = explainers.flatMap(({ kinds = [] }) => kinds);
  const others = (getFile(getDocument(documentId)?.fileId)?.documents ?? [])
    .filter(({ identity }) => identity && explained.some((kind) => sameKind(kind, identity)))
    .slice(0, MOST_OFFERED)
    .filter(({ id }) => hasExplanation(id));
  return (
    <Blank title="Nothing to explain here yet">
      <span>
        This view shows what a resource will do, once it says enough and Formwork knows its operator. The Reference tab
        describes its fields.
      </span>
      {others.map((other) => (
        <Button
          key={other.id}
          variant="default"
          maw="100%"
          leftSection={other.identity && <KindIcon of={other.identity} size={16} />}
          onClick={() => selectDocument(other.id)}
        >
          Explain {titleOf(other)}
        </Button>
      ))}
    </Blank>
  );
}
