import type { ValueMap } from '@formwork/document';
import { type FormGuide, type GroupKind, type KindGuide, type KindKey, mergeHints } from '@formwork/schemas';
import { guideFor } from '@formwork/schemas/fields';
import { getPacks } from './packs.ts';

const loaded = new WeakMap<KindGuide, { readonly form: FormGuide; readonly whole: KindGuide }>();

/** The catalog awaits this with each schema, so a form never has to. */
export async function loadFormGuide(kind: GroupKind): Promise<void> {
  const guide = guideFor(getPacks(), kind);
  const form = await guide?.loadForm?.();
  if (guide && form && !loaded.has(guide))
    loaded.set(guide, { form, whole: { ...guide, hints: mergeHints(guide.hints, form.hints) } });
}

/** A kind's guide, with the hints of its form once they have loaded. */
export function wholeGuideFor(kind: GroupKind): KindGuide | undefined {
  const guide = guideFor(getPacks(), kind);
  return guide && (loaded.get(guide)?.whole ?? guide);
}

export function guessedField(kind: GroupKind): FormGuide['guessed'] {
  const guide = guideFor(getPacks(), kind);
  return guide && loaded.get(guide)?.form.guessed;
}

/** What a new object of this name starts with. Empty where no loaded guide says. */
export function startingFields(key: KindKey, name: string): ValueMap {
  const guide = guideFor(getPacks(), key);
  return (guide && loaded.get(guide)?.form.start?.(name, key.version)) ?? {};
}
