import { useComputedColorScheme } from '@mantine/core';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useView } from '../workspace/view.ts';
import './assist.ts';
import { useLineRequest } from '../workspace/line-request.ts';
import { bindFindings } from './bind-findings.ts';
import { bindFocus } from './bind-focus.ts';
import { bindText } from './bind-text.ts';
import classes from './editor.module.css';
import { monaco } from './monaco.ts';

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  model: null,
  ariaLabel: 'YAML editor. Press Escape, then Tab, to leave it.',
  automaticLayout: true,
  fontFamily: '"JetBrains Mono Variable", ui-monospace, monospace',
  fontSize: 12.5,
  lineHeight: 20,
  tabSize: 2,
  insertSpaces: true,
  detectIndentation: false,
  trimAutoWhitespace: false,
  minimap: { enabled: false },
  lineNumbersMinChars: 4,
  padding: { top: 12, bottom: 12 },
  scrollBeyondLastLine: false,
  renderFinalNewline: 'on',
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  renderLineHighlightOnlyWhenFocus: true,
  guides: { indentation: false },
  // The model reads only this flat spelling, which Monaco's types lack.
  ...{ 'bracketPairColorization.enabled': false },
  fixedOverflowWidgets: true,
  wordBasedSuggestions: 'off',
  quickSuggestions: { other: true, strings: true, comments: false },
  // A list that opened by itself selects nothing, so Enter takes only what the user chose.
  suggest: { selectionMode: 'never' },
  // Enter at the end of a finished word starts a new line.
  acceptSuggestionOnEnter: 'smart',
};

export default function YamlEditor(): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<monaco.editor.IStandaloneCodeEditor>();
  const fileId = useView((view) => view.fileId);
  const request = useLineRequest((state) => state.request);
  const scheme = useComputedColorScheme('light', { getInitialValueInEffect: false });

  useEffect(() => monaco.editor.setTheme(`formwork-${scheme}`), [scheme]);

  useEffect(() => {
    if (!host.current) return;
    const created = monaco.editor.create(host.current, OPTIONS);
    // Tab indents, so Escape hands it back to the page until the next other key.
    created.onKeyDown(({ keyCode }) => {
      if (keyCode === monaco.KeyCode.Tab || keyCode === monaco.KeyCode.Shift) return;
      const tabFocusMode = keyCode === monaco.KeyCode.Escape;
      if (created.getRawOptions().tabFocusMode !== tabFocusMode) created.updateOptions({ tabFocusMode });
    });
    // Indent guides are most of the cost of a redraw, which each key typed in the form would pay.
    created.onDidFocusEditorText(() => created.updateOptions({ guides: { indentation: true } }));
    created.onDidBlurEditorText(() => created.updateOptions({ guides: { indentation: false } }));
    document.fonts.load(`12px ${OPTIONS.fontFamily}`).then(monaco.editor.remeasureFonts, () => {});
    setEditor(created);
    return () => created.dispose();
  }, []);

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
    editor.setPosition({ lineNumber: request.line, column: request.column });
    editor.revealLineInCenterIfOutsideViewport(request.line);
    useLineRequest.setState({ request: undefined });
  }, [editor, request]);

  return <div ref={host} className={classes.editor} />;
}
