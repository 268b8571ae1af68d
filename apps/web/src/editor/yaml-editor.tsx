import { Editor } from '@monaco-editor/react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { useView } from '../workspace/view.ts';
import { bindFindings } from './bind-findings.ts';
import { bindFocus } from './bind-focus.ts';
import { bindText } from './bind-text.ts';
import classes from './editor.module.css';
import { LOOK, useEditorTheme } from './look.ts';
import { monaco } from './monaco.ts';
import { setUpMonaco } from './set-up-monaco.ts';
import { useWrapsLines } from './wrap-switch.tsx';

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  ...LOOK,
  ariaLabel: 'YAML editor. Press Escape, then Tab, to leave it.',
  tabSize: 2,
  insertSpaces: true,
  detectIndentation: false,
  trimAutoWhitespace: false,
  wordBasedSuggestions: 'off',
  quickSuggestions: { other: true, strings: true, comments: false },
  // A list that opened by itself selects nothing, so Enter takes only what the user chose.
  suggest: { selectionMode: 'never' },
  // Where the suggestion is what was already typed, Enter starts a new line.
  acceptSuggestionOnEnter: 'smart',
};

function prepare(editor: monaco.editor.IStandaloneCodeEditor): void {
  // The wrapper makes an empty model, and keeps the editor hidden until now. Each file gets a model of its own.
  editor.getModel()?.dispose();
  editor.layout();
  // Tab indents, so after Escape it moves the focus instead, until another key is pressed.
  editor.onKeyDown(({ keyCode }) => {
    if (keyCode === monaco.KeyCode.Tab || keyCode === monaco.KeyCode.Shift) return;
    const tabFocusMode = keyCode === monaco.KeyCode.Escape;
    if (editor.getRawOptions().tabFocusMode !== tabFocusMode) editor.updateOptions({ tabFocusMode });
  });
  // Indent guides are most of the cost of a redraw, which each key typed in the form would pay.
  editor.onDidFocusEditorText(() => editor.updateOptions({ guides: { indentation: true } }));
  editor.onDidBlurEditorText(() => editor.updateOptions({ guides: { indentation: false } }));
  // Problems takes its room from the editor, perhaps while its last line is typed in.
  let { height } = editor.getLayoutInfo();
  editor.onDidLayoutChange((layout) => {
    const position = layout.height < height && editor.hasTextFocus() && editor.getPosition();
    height = layout.height;
    if (position) editor.revealPosition(position, monaco.editor.ScrollType.Immediate);
  });
  document.fonts.load(`12px ${OPTIONS.fontFamily}`).then(monaco.editor.remeasureFonts, () => {});
}

export default function YamlEditor(): ReactElement {
  setUpMonaco();
  const [editor, setEditor] = useState<monaco.editor.IStandaloneCodeEditor>();
  const fileId = useView((view) => view.fileId);
  const request = useView((view) => view.lineRequest);
  const theme = useEditorTheme();
  const [wraps] = useWrapsLines();
  const options = useMemo(() => ({ ...OPTIONS, wordWrap: wraps ? ('on' as const) : ('off' as const) }), [wraps]);

  useEffect(() => {
    if (!editor || !fileId) return;
    const focus = bindFocus(editor);
    const unbindText = bindText(editor, fileId, focus.light);
    const model = editor.getModel();
    const unbindFindings = model && bindFindings(model, fileId);
    return () => {
      unbindFindings?.();
      focus.dispose();
      unbindText();
    };
  }, [editor, fileId]);

  useEffect(() => {
    if (!editor || !request) return;
    editor.focus();
    const position = { lineNumber: request.line, column: request.column };
    editor.setPosition(position);
    editor.revealPositionInCenterIfOutsideViewport(position);
    useView.setState({ lineRequest: undefined });
  }, [editor, request]);

  // No `value`: the wrapper would replace the whole text, where `bindText` sends range edits.
  return (
    <div className={classes.editor}>
      <Editor
        theme={theme}
        options={options}
        loading={null}
        onMount={(mounted) => {
          prepare(mounted);
          setEditor(mounted);
        }}
      />
    </div>
  );
}
