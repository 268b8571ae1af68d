import { apiVersionOf } from '@formwork/schemas';
import { Button, Tabs, Tooltip } from '@mantine/core';
import { lazy, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useDefinition } from '../catalog/definitions.ts';
import { sourceLabel } from '../catalog/kinds.ts';
import { ResourceClusterBar, ResourceStatus } from '../cluster/resource-cluster-bar.tsx';
import { useFormHasPainted } from '../form/form-has-painted.ts';
import { ResourceForm } from '../form/resource-form.tsx';
import { useHasPainted } from '../ui/after-paint.ts';
import { openDialog } from '../ui/dialogs.ts';
import { late } from '../ui/late.tsx';
import { Blank, Loading, Panel } from '../ui/panel.tsx';
import { useWorkspace } from '../workspace/store.ts';
import { showTab, type Tab, useView } from '../workspace/view.ts';
import { ResourceBanners } from './resource-banners.tsx';
import classes from './resource-pane.module.css';

type Props = { documentId: string };

const KindIcon = late(async () => (await import('../ui/kind-icon.tsx')).KindIcon);
const KindReference = lazy(async () => ({
  default: (await import('../form/schema-docs/kind-reference.tsx')).KindReference,
}));
const ExplainView = lazy(async () => ({ default: (await import('../explain/explain-view.tsx')).ExplainView }));
const GraphView = lazy(async () => ({ default: (await import('../graph/graph-view.tsx')).GraphView }));
const NextParts = late(async () => (await import('../actions/next-parts.tsx')).NextParts);

const TABS: Readonly<Record<Tab, string>> = {
  form: 'Form',
  explain: 'Explain',
  graph: 'Graph',
  reference: 'Reference',
};

/** Ignores the object's name, so that typing a name renders only the title again. */
function useKindOf(documentId: string): ReturnType<typeof useDefinition> {
  const key = useWorkspace(
    useShallow(({ documents }) => {
      const identity = documents.get(documentId)?.identity;
      return identity && { group: identity.group, version: identity.version, kind: identity.kind };
    }),
  );
  return useDefinition(key);
}

function Title({ documentId }: Props): ReactElement {
  const identity = useWorkspace(useShallow(({ documents }) => documents.get(documentId)?.identity));
  const showsIcon = useFormHasPainted();
  return (
    <>
      <div className={classes.icon}>{showsIcon && <KindIcon of={identity} size={28} />}</div>
      <h2 className={classes.title}>
        <span>{identity?.kind}</span> {identity?.name}
      </h2>
    </>
  );
}

function SchemaSource({ documentId }: Props): ReactElement | undefined {
  const { definition } = useKindOf(documentId);
  return (
    definition && (
      <Tooltip label={`The schema of ${apiVersionOf(definition)} comes from ${definition.origin}`}>
        <span className={classes.source}>Schema: {sourceLabel(definition)}</span>
      </Tooltip>
    )
  );
}

function ReferenceTab({ documentId }: Props): ReactElement {
  const { definition, loading } = useKindOf(documentId);
  if (definition) return <KindReference definition={definition} />;
  if (loading) return <Loading />;
  return (
    <Blank title="No schema for this kind">
      <span>Add its CRD, or connect to a cluster that serves it.</span>
      <Button variant="default" onClick={() => openDialog({ type: 'add-crds' })}>
        Add CRDs
      </Button>
    </Blank>
  );
}

function ResourceTabs({ documentId }: Props): ReactElement {
  const tab = useView((view) => view.tab);
  const formHasPainted = useHasPainted();
  return (
    <>
      <div className={classes.header}>
        <Title documentId={documentId} />
        {formHasPainted && <NextParts key={documentId} documentId={documentId} />}
        {formHasPainted && <ResourceClusterBar documentId={documentId} />}
      </div>
      <Tabs value={tab} onChange={(value) => showTab(value as Tab)} classNames={classes} unstyled>
        <div className={classes.tabRow}>
          <Tabs.List aria-label="Views">
            {Object.entries(TABS).map(([value, label]) => (
              <Tabs.Tab key={value} value={value}>
                {label}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          {formHasPainted && <SchemaSource documentId={documentId} />}
        </div>
        <ResourceBanners documentId={documentId} />
        <ResourceStatus documentId={documentId} />
        <Tabs.Panel value={tab}>
          <Panel key={tab === 'graph' ? tab : `${tab}:${documentId}`} name={`The ${TABS[tab]} view`}>
            {tab === 'form' && <ResourceForm documentId={documentId} />}
            {tab === 'explain' && <ExplainView documentId={documentId} />}
            {tab === 'graph' && <GraphView />}
            {tab === 'reference' && <ReferenceTab documentId={documentId} />}
          </Panel>
        </Tabs.Panel>
      </Tabs>
    </>
  );
}

function NoResource({ documentId }: { documentId: string | undefined }): ReactElement {
  const problem = useWorkspace(({ documents }) => documents.get(documentId ?? '')?.content.problems[0]?.message);
  if (problem) return <Blank title="This text cannot be read">{<span>{problem}</span>}</Blank>;
  return (
    <Blank title={documentId ? 'This is not a Kubernetes object' : 'This file holds no resource'}>
      <span>A form appears once the YAML has an apiVersion and a kind. Until then Formwork leaves it as it is.</span>
      <Button variant="default" onClick={() => openDialog({ type: 'add-resource' })}>
        New resource
      </Button>
    </Blank>
  );
}

export function ResourcePane(): ReactElement {
  const documentId = useView((view) => view.documentId);
  const isResource = useWorkspace(({ documents }) => documents.get(documentId ?? '')?.identity !== undefined);
  return (
    <section className={classes.pane} aria-label="Resource">
      {documentId && isResource ? <ResourceTabs documentId={documentId} /> : <NoResource documentId={documentId} />}
    </section>
  );
}
