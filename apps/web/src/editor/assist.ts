import { type AssistContext, type Completion, completeAt, hoverAt } from '@formwork/schemas/assist';
import { useCatalog } from '../catalog/definitions.ts';
import { currentKinds } from '../catalog/kinds.ts';
import { getPacks } from '../catalog/packs.ts';
import { descriptionParts } from '../ui/description-parts.ts';
import { getDocument } from '../workspace/store.ts';
import { useView } from '../workspace/view.ts';
import { monaco } from './monaco.ts';

/** `auto` opens the list with nothing selected. */
const SUGGEST_AGAIN = { id: 'editor.action.triggerSuggest', title: 'Suggest', arguments: [{ auto: true }] };

function currentContext(): AssistContext {
  const lastValue = getDocument(useView.getState().documentId)?.value;
  return { catalog: useCatalog.getState().catalog, packs: getPacks(), lastValue };
}

function toSuggestion(completion: Completion, range: monaco.IRange): monaco.languages.CompletionItem {
  const { CompletionItemKind, CompletionItemInsertTextRule } = monaco.languages;
  const { type, label, text, detail, documentation, sortText, leadsToValues } = completion;
  return {
    label: { label, description: detail },
    kind: type === 'key' ? CompletionItemKind.Field : CompletionItemKind.EnumMember,
    insertText: text,
    insertTextRules: type === 'key' ? CompletionItemInsertTextRule.KeepWhitespace : undefined,
    documentation: documentation && asMarkdown(documentation),
    sortText,
    range,
    command: leadsToValues ? SUGGEST_AGAIN : undefined,
  };
}

function escapeMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&').replace(/(?<=\n)[ \t]+/g, '');
}

/** Monaco draws Markdown, so a description is written again with only its code and links left as markup. */
function asMarkdown(description: string): monaco.IMarkdownString {
  const parts = descriptionParts(description.trim()).map((part) => {
    if (part.type === 'code') return `\`${part.text}\``;
    if (part.type === 'block') return `\n\n\`\`\`yaml\n${part.text}\n\`\`\`\n\n`;
    return part.type === 'link' ? `[${escapeMarkdown(part.text)}](<${part.url}>)` : escapeMarkdown(part.text);
  });
  return { value: parts.join('') };
}

export const completionProvider: monaco.languages.CompletionItemProvider = {
  triggerCharacters: [' '],
  provideCompletionItems(model, position) {
    const context = { ...currentContext(), kinds: currentKinds };
    const found = completeAt(model.getValue(), model.getOffsetAt(position), context);
    if (!found) return undefined;
    const { start, end } = found.range;
    const range = monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
    return { suggestions: found.completions.map((completion) => toSuggestion(completion, range)) };
  },
};

export const hoverProvider: monaco.languages.HoverProvider = {
  provideHover(model, position) {
    const hover = hoverAt(model.getValue(), model.getOffsetAt(position), currentContext());
    if (!hover) return undefined;
    const heading = `**${escapeMarkdown(hover.name)}** · ${escapeMarkdown(hover.facts.join(' · '))}`;
    return { contents: [{ value: heading }, asMarkdown(hover.documentation)] };
  },
};
