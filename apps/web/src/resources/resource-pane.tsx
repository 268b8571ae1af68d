import { folderOf, KUSTOMIZE_GROUP } from '@formwork/repository';
import { apiVersionOf } from '@formwork/schemas';
import { Button, Tabs } from '@mantine/core';
import { lazy, type ReactElement, type Ref, useRef } from 'react';
import { sourceLabel } from '../catalog/kinds.ts';
import { ResourceClusterBar, ResourceStatus } from '../cluster/resource-cluster-bar.tsx';
import { useFindingsStore } from '../findings/store.ts';
import { useTargets } from '../findings/targets.ts';
import { useToolFile } from '../findings/tool-file.ts';
import { useKindOf } from '../form/document-schema.ts';
import { useFormHasPainted } from '../form/form-has-painted.ts';
import { ResourceForm } from '../form/resource-form.tsx';
import { openDialog } from '../ui/dialogs.ts';
import { late } from '../ui/late.tsx';
import { Blank, Loading, Panel } from '../ui/panel.tsx';
import { getDocument, getFile, useWorkspace } from '../workspace/store.ts';
import { chartHolding } from '../workspace/tool-files.ts';
import { showTab, type Tab, useView } from '../workspace/view.ts';
import { ResourceBanners } from './resource-banners.tsx';
import classes from './resource-pane.module.css';

type Props = { documentId: string };

const KindIcon = late(async () => (await import('../ui/kind-icon.tsx')).KindIcon);
const HelmPane = late(async () => (await import('./helm-pane.tsx')).HelmPane);
const NoValues = late(async () => (await import('./helm-pane.tsx')).NoValues);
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

function Title({ documentId, ref }: Props & { ref: Ref<HTMLHeadingElement> }): ReactElement {
  const { key } = useKindOf(documentId);
  const name = useWorkspace(() => {
    const { identity, fileId } = getDocument(documentId) ?? {};
    return identity?.name ?? (key?.group === KUSTOMIZE_GROUP ? folderOf(getFile(fileId)?.name ?? '') : undefined);
  });
  const showsIcon = useFormHasPainted();
  return (
    <>
      <div className={classes.icon}>{showsIcon && <KindIcon of={key} size={28} />}</div>
      <h2 ref={ref} className={classes.title} tabIndex={-1}>
        <span>{key?.kind}</span> <b>{name}</b>
      </h2>
    </>
  );
}

function SchemaSource({ documentId }: Props): ReactElement | undefined {
  const { definition } = useKindOf(documentId);
  return (
    definition && (
      <span
        title={`The schema of ${apiVersionOf(definition)} comes from ${definition.origin}`}
        className={classes.source}
      >
        Schema: {sourceLabel(definition)}
      </span>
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
  const formHasPainted = useFormHasPainted();
  const title = useRef<HTMLHeadingElement>(null);
  return (
    <>
      <div className={classes.header}>
        <Title ref={title} documentId={documentId} />
        {formHasPainted && <NextParts key={documentId} documentId={documentId} onRun={() => title.current?.focus()} />}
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
  const file = getFile(useView((view) => view.fileId));
  const isChecked = useTargets(({ checkedFiles }) => checkedFiles !== undefined);
  const failure = useFindingsStore((findings) => findings.failure);
  // The first check tells which files hold a chart's values.
  if (!isChecked && !failure && file?.name.includes('values')) return <Loading />;
  if (!documentId && file && /values[^/]*\.ya?ml$/.test(file.name) && chartHolding(file.name) !== undefined)
    return <NoValues fileId={file.id} />;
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
  const toolFile = useToolFile(documentId);
  const content = (): ReactElement => {
    if (!documentId || !(isResource || toolFile)) return <NoResource documentId={documentId} />;
    if (toolFile && toolFile !== 'kustomization') return <HelmPane documentId={documentId} type={toolFile} />;
    return <ResourceTabs documentId={documentId} />;
  };
  return (
    <section className={classes.pane} aria-label="Resource">
      {content()}
    </section>
  );
}
