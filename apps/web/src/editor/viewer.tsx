import { spliceBetween } from '@formwork/document';
import { ActionIcon } from '@mantine/core';
import { Editor } from '@monaco-editor/react';
import { Copy, Download } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { copy, download } from '../export/exports.ts';
import classes from './editor.module.css';
import { registerGrammars, type Syntax } from './grammars.ts';
import { LOOK, useEditorTheme } from './look.ts';
import { monaco } from './monaco.ts';
import { setUpMonaco } from './set-up-monaco.ts';
import { useWrapsLines } from './wrap-switch.tsx';

/** Text that Formwork wrote for the user to read and take away. */
export interface Output {
  readonly text: string;
  readonly syntax: Syntax;
  readonly fileName: string;
  /** What the text shows. While that stays the same, so does the scroll position. */
  readonly subject: string;
}

interface Props {
  readonly label: string;
  readonly output: Output | undefined;
  /** The output is of an earlier text. */
  readonly isBusy: boolean;
  readonly heading: ReactNode;
  /** Shown above the output, or in its place. */
  readonly children?: ReactNode;
}

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  ...LOOK,
  readOnly: true,
  domReadOnly: true,
  tabFocusMode: true,
  // The help is that of the selected document.
  hover: { enabled: 'off' },
  readOnlyMessage: { value: 'This is made from the YAML. Edit that, or the form.' },
};

function ReadOnlyText({ label, output: { text, syntax } }: { label: string; output: Output }): ReactElement {
  setUpMonaco();
  registerGrammars();
  const [editor, setEditor] = useState<monaco.editor.IStandaloneCodeEditor>();
  const [wraps] = useWrapsLines();
  useEffect(() => {
    const model = editor?.getModel();
    if (!editor || !model || model.getValue() === text) return;
    const { start, end, text: inserted } = spliceBetween(model.getValue(), text);
    const from = model.getPositionAt(start);
    model.applyEdits([{ range: monaco.Range.fromPositions(from, model.getPositionAt(end)), text: inserted }]);
    editor.revealLineInCenterIfOutsideViewport(from.lineNumber);
  }, [editor, text]);
  return (
    <div className={classes.editor}>
      <Editor
        theme={useEditorTheme()}
        defaultValue={text}
        language={syntax}
        options={{ ...OPTIONS, wordWrap: wraps ? 'on' : 'off', ariaLabel: `${label}, read-only` }}
        loading={null}
        onMount={setEditor}
      />
    </div>
  );
}

export function Viewer({ label, output, isBusy, heading, children }: Props): ReactElement {
  const disabled = !output || isBusy;
  const { text = '', fileName = '' } = output ?? {};
  return (
    <section className={classes.viewer} aria-label={label} aria-busy={isBusy}>
      <div className={classes.viewerHeader}>
        {heading}
        <ActionIcon
          title="Copy"
          aria-label={`Copy ${label}`}
          ml="auto"
          disabled={disabled}
          onClick={() => copy(() => text)}
        >
          <Copy size={15} />
        </ActionIcon>
        <ActionIcon
          title={`Download ${fileName}`}
          aria-label={`Download ${label}`}
          disabled={disabled}
          onClick={() => download(() => [fileName, text])}
        >
          <Download size={15} />
        </ActionIcon>
      </div>
      {children}
      {output && <ReadOnlyText key={output.subject} label={label} output={output} />}
    </section>
  );
}
