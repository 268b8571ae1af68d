import { baseName, folderOf, joinPath } from '@formwork/repository';
import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTargets } from '../findings/targets.ts';
import { ResourceForm } from '../form/resource-form.tsx';
import { KindIcon } from '../ui/kind-icon.tsx';
import { Blank, Panel } from '../ui/panel.tsx';
import { setFileText } from '../workspace/actions.ts';
import { getDocument, getFile, useWorkspace } from '../workspace/store.ts';
import { chartHolding } from '../workspace/tool-files.ts';
import { selectFile } from '../workspace/view.ts';
import { HELM_FILES, HELM_KIND, type HelmFile } from './helm-files.ts';
import { ResourceBanners } from './resource-banners.tsx';
import classes from './resource-pane.module.css';

const EDITED_AS_TEXT: Partial<Record<HelmFile, string>> = {
  template: 'A template is not YAML until Helm renders it. Formwork checks what it renders, and Built shows that.',
  'values-schema': "This JSON schema checks the chart's values, and gives them their form.",
};

/** One of a chart's own files, or a file of values for it. */
export function HelmPane({ documentId, type }: { documentId: string; type: HelmFile }): ReactElement {
  const outline = useWorkspace((workspace) => workspace.outline);
  const site = useTargets(({ valuesSites }) => valuesSites.get(documentId));
  const name = getFile(getDocument(documentId)?.fileId)?.name ?? '';
  const chart = site?.defaults ? folderOf(site.defaults) : chartHolding(name);
  const valuesFile = outline.find((file) => chart !== undefined && file.name === joinPath(chart, 'values.yaml'));
  const source = site?.schema ?? site?.defaults;
  const asText = EDITED_AS_TEXT[type];
  return (
    <>
      <div className={classes.header}>
        <div className={classes.icon}>
          <KindIcon of={HELM_KIND} size={28} />
        </div>
        <h2 className={classes.title}>
          <span>{HELM_FILES[type]}</span> {baseName(chart || name)}
        </h2>
        {type === 'values' && (
          <span className={classes.source} title={source}>
            Fields: {source ? baseName(source) : 'its own values'}
          </span>
        )}
      </div>
      <ResourceBanners documentId={documentId} />
      {asText ? (
        <Blank title="This file is edited as text">
          <span>{asText}</span>
          {valuesFile && (
            <Button variant="default" onClick={() => selectFile(valuesFile.id)}>
              Open values.yaml
            </Button>
          )}
        </Blank>
      ) : (
        <div className={`${classes.panel} ${classes.untabbed}`}>
          <Panel key={documentId} name="The form">
            <ResourceForm documentId={documentId} />
          </Panel>
        </div>
      )}
    </>
  );
}

/** A form needs a document to edit, and opening one writes nothing. */
export function NoValues({ fileId }: { fileId: string }): ReactElement {
  const start = (): void => {
    const text = getFile(fileId)?.parsed.text ?? '';
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    // With nothing before it, `{}` would make the file JSON.
    setFileText(fileId, [text.trimEnd() || '---', '{}', ''].join(lineEnd));
  };
  return (
    <Blank title="This file sets no values">
      <Button variant="default" onClick={start}>
        Set values
      </Button>
    </Blank>
  );
}
