import { languages } from 'monaco-editor/editor';
import { conf, language } from 'monaco-editor/languages/definitions/yaml/yaml';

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
