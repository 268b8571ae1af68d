import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import 'monaco-editor/features/clipboard/register';
import 'monaco-editor/features/codeAction/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/comment/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/folding/register';
import 'monaco-editor/features/gotoError/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/linesOperations/register';
import 'monaco-editor/features/multicursor/register';
import 'monaco-editor/features/snippet/register';
import 'monaco-editor/features/toggleTabFocusMode/register';
import 'monaco-editor/features/wordOperations/register';
import './yaml-language.ts';

globalThis.MonacoEnvironment = { getWorker: () => new EditorWorker() };

interface Palette {
  readonly surface: string;
  readonly line: string;
  readonly key: string;
  readonly text: string;
  readonly number: string;
  readonly faint: string;
}

function defineTheme(name: string, base: 'vs' | 'vs-dark', { surface, line, key, text, number, faint }: Palette): void {
  const colours = {
    type: key,
    'string.yaml': text,
    string: text,
    number,
    keyword: number,
    comment: faint,
    operators: faint,
  };
  monaco.editor.defineTheme(name, {
    base,
    inherit: true,
    rules: Object.entries(colours).map(([token, foreground]) => ({ token, foreground })),
    colors: {
      'editor.background': surface,
      'editor.foreground': text,
      'editor.lineHighlightBackground': line,
      'editor.lineHighlightBorder': line,
      'editorLineNumber.foreground': faint,
      'editorLineNumber.activeForeground': text,
    },
  });
}

defineTheme('formwork-light', 'vs', {
  surface: '#f7f8fa',
  line: '#eff1f5',
  key: '#3846c0',
  text: '#1b1e26',
  number: '#0b6e5a',
  faint: '#626876',
});
defineTheme('formwork-dark', 'vs-dark', {
  surface: '#121419',
  line: '#1b1e25',
  key: '#9aa5f3',
  text: '#e6e8ee',
  number: '#6fd3b8',
  faint: '#9096a5',
});

export { monaco };
