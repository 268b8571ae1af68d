import { loader } from '@monaco-editor/react';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import { conf, language } from 'monaco-editor/languages/definitions/yaml/yaml';
import { completionProvider, hoverProvider } from './assist.ts';
import { monaco } from './monaco.ts';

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
      'scrollbarSlider.background': `${faint}33`,
      'scrollbarSlider.hoverBackground': `${faint}66`,
      'editorLineNumber.foreground': faint,
      'editorLineNumber.activeForeground': text,
    },
  });
}

function defineThemes(): void {
  defineTheme('formwork-light', 'vs', {
    surface: '#f7f8fc',
    line: '#eef0f7',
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
}

function registerYaml(): void {
  const { languages } = monaco;
  const { None, Indent } = languages.IndentAction;
  languages.register({ id: 'yaml' });
  languages.setMonarchTokensProvider('yaml', language);
  languages.setLanguageConfiguration('yaml', {
    ...conf,
    // Monaco's own rule does not count a list's dash as indentation.
    onEnterRules: [
      { beforeText: /^\s*- [\w"'./-]+:(?: [|>][-+]?)?\s*$/, action: { indentAction: None, appendText: '    ' } },
      { beforeText: /^\s*- [\w"'./-]+: /, action: { indentAction: None, appendText: '  ' } },
      { beforeText: /:(?: [|>][-+]?)?\s*$/, action: { indentAction: Indent } },
    ],
  });
  languages.registerCompletionItemProvider('yaml', completionProvider);
  languages.registerHoverProvider('yaml', hoverProvider);
}

let isSetUp = false;

/** Call it before an editor mounts. Later calls do nothing. */
export function setUpMonaco(): void {
  if (isSetUp) return;
  isSetUp = true;
  globalThis.MonacoEnvironment = { getWorker: () => new EditorWorker() };
  // Otherwise the React wrapper loads an editor from a CDN.
  loader.config({ monaco });
  defineThemes();
  registerYaml();
}
