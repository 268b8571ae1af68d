import { useComputedColorScheme } from '@mantine/core';
import type { monaco } from './monaco.ts';

/** What the editor and the read-only viewer share. */
export const LOOK: monaco.editor.IStandaloneEditorConstructionOptions = {
  fontFamily: '"JetBrains Mono Variable", ui-monospace, monospace',
  fontSize: 12.5,
  lineHeight: 20,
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
  wrappingIndent: 'indent',
  fixedOverflowWidgets: true,
};

export function useEditorTheme(): string {
  return `formwork-${useComputedColorScheme('light', { getInitialValueInEffect: false })}`;
}
