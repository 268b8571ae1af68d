import type { Value } from '@formwork/document';
import { explainResource } from '@formwork/packs/explainers';
import type { Block, ResourceIndex } from '@formwork/schemas';
import { NativeSelect } from '@mantine/core';
import { type ReactElement, useDeferredValue, useMemo, useState } from 'react';
import { useCatalog } from '../catalog/definitions.ts';
import { builtIdOf, useShownBuild } from '../findings/built-resources.ts';
import { useWrittenResources } from '../findings/target-resources.ts';
import { currentResources } from '../workspace/resources.ts';
import { useClusterNodes } from './cluster-nodes.ts';
import { DefinedForm } from './defined-form.tsx';
import classes from './explain.module.css';
import { Flow } from './flow.tsx';
import { NothingToExplain } from './nothing-to-explain.tsx';
import { numbered } from './numbered.ts';
import { Sentences, Table } from './text-blocks.tsx';
import { Timeline } from './timeline.tsx';
import { TrialForm } from './trial-form.tsx';
import { TrialInput } from './trial-input.tsx';
import { Verdict } from './verdict.tsx';

type Inputs = Readonly<Record<string, Value>>;

/** What was tried out, by document, so that it is still there after a visit to the form. */
const trials = new Map<string, Inputs>();

export function ExplainView({ documentId }: { documentId: string }): ReactElement {
  const written = useWrittenResources(documentId);
  const built = useShownBuild(written.target);
  const builtId = builtIdOf(documentId, built);
  const cluster = useClusterNodes();
  const catalog = useCatalog((state) => state.catalog);
  const [typed, setTyped] = useState(trials.get(documentId) ?? {});
  const inputs = useDeferredValue(typed);
  const explanations = useMemo(() => {
    const everything = currentResources();
    const asBuilt = built?.workspace.all.find(({ id }) => id === builtId);
    const own = built && asBuilt ? built.workspace : written.seenFrom(documentId);
    // What its target lacks may come with another, as an issuer or a Gateway often does.
    const workspace: ResourceIndex = { ...own, find: (...asked) => own.find(...asked) ?? everything.find(...asked) };
    const resource = asBuilt ?? everything.all.find(({ id }) => id === documentId);
    return resource ? explainResource({ resource, workspace, catalog, inputs, ...cluster, now: Date.now() }) : [];
  }, [written, built, builtId, documentId, inputs, cluster, catalog]);

  const enter = (id: string, value: Value): void => {
    const next = { ...typed, [id]: value };
    trials.set(documentId, next);
    setTyped(next);
  };
  const draw = (place: number, block: Block): ReactElement => {
    switch (block.type) {
      case 'table':
        return <Table key={place} block={block} />;
      case 'sentences':
        return <Sentences key={place} block={block} />;
      case 'timeline':
        return <Timeline key={place} block={block} />;
      case 'flow':
        return <Flow key={place} block={block} />;
      case 'form':
        return <DefinedForm key={place} block={block} />;
      case 'verdict':
        return <Verdict key={place} block={block} />;
      case 'choice':
        return (
          <NativeSelect
            key={block.id}
            label={block.label}
            data={block.options}
            value={block.chosen}
            onChange={(event) => enter(block.id, event.currentTarget.value)}
          />
        );
      case 'input':
        return block.form ? (
          <TrialForm
            key={block.id}
            block={block}
            definition={block.form}
            text={typed[block.id]?.toString()}
            onChange={(text) => enter(block.id, text)}
          />
        ) : (
          <TrialInput
            key={block.id}
            block={block}
            value={typed[block.id]}
            onChange={(value) => enter(block.id, value)}
          />
        );
    }
  };

  if (explanations.length === 0) {
    const hasExplanation = (id: string): boolean => {
      const resource = written.workspace.all.find((each) => each.id === id);
      const context = { workspace: written.seenFrom(id), catalog, inputs: {}, now: Date.now() };
      return !!resource && explainResource({ resource, ...context }).length > 0;
    };
    return <NothingToExplain documentId={documentId} hasExplanation={hasExplanation} />;
  }
  return (
    <div className={classes.view}>
      {builtId && <p className={classes.target}>As built for {written.target?.name}</p>}
      {explanations.map(({ id, title, blocks }) => (
        <section key={id} aria-label={title}>
          <h3>{title}</h3>
          {numbered(blocks).map(([place, block]) => draw(place, block))}
        </section>
      ))}
    </div>
  );
}
