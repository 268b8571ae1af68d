import type { LANGUAGES, Language } from '@formwork/codegen/languages';
import { monaco } from './monaco.ts';

export type Syntax = (typeof LANGUAGES)[Language]['syntax'];

/** Monaco has none for Jsonnet. */
const JSONNET: monaco.languages.IMonarchLanguage = {
  tokenizer: {
    root: [
      [/(\/\/|#).*/, 'comment'],
      [/\|\|\|-?$/, 'string', '@textBlock'],
      [/'([^'\\]|\\.)*'(?=\+?:)|[A-Za-z_]\w*(?=\+?:)/, 'type'],
      [/'([^'\\]|\\.)*'|"([^"\\]|\\.)*"/, 'string'],
      [/(local|import|self|super|true|false|null)\b/, 'keyword'],
      [/[A-Za-z_]\w*/, 'identifier'],
      [/\d[\d.]*(e[-+]?\d+)?/, 'number'],
    ],
    textBlock: [
      [/^\s*\|\|\|/, 'string', '@pop'],
      [/.+/, 'string'],
    ],
  },
};

const GRAMMARS: Readonly<Record<Exclude<Syntax, 'yaml'>, () => Promise<{ language: typeof JSONNET }>>> = {
  typescript: () => import('monaco-editor/languages/definitions/typescript/typescript'),
  python: () => import('monaco-editor/languages/definitions/python/python'),
  go: () => import('monaco-editor/languages/definitions/go/go'),
  hcl: () => import('monaco-editor/languages/definitions/hcl/hcl'),
  jsonnet: async () => ({ language: JSONNET }),
};

/** Each grammar loads when a text first needs it. Later calls do nothing. */
export function registerGrammars(): void {
  const { languages } = monaco;
  for (const [id, load] of Object.entries(GRAMMARS)) {
    if (languages.getLanguages().some((known) => known.id === id)) return;
    languages.register({ id });
    languages.registerTokensProviderFactory(id, { create: async () => (await load()).language });
  }
}
