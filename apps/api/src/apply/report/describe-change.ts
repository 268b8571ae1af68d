import { equal, type Path, toYaml, type ValueMap, valueAt } from '@formwork/document';
import { secretPaths } from '@formwork/schemas/fields';
import type { FieldQuestion, ObjectReport } from '../../contract/apply.ts';
import { bookkeepingPaths, editable, withoutServerMetadata } from '../fields/editable.ts';
import { withoutPaths } from '../fields/replace-paths.ts';
import type { Doubt, Subject } from '../plan/proposal.ts';
import { maskSecrets } from './hide-secrets.ts';

export function actionOf(live: ValueMap | undefined, result: ValueMap): NonNullable<ObjectReport['action']> {
  if (!live) return 'create';
  return equal(withoutServerMetadata(live), withoutServerMetadata(result)) ? 'none' : 'change';
}

export function diffOf({ live, packs }: Subject, result: ValueMap, reveal: boolean): NonNullable<ObjectReport['diff']> {
  // Only a kind with no status subresource lets a document change its status.
  const shown = live && !equal(live.status, result.status) ? withoutServerMetadata : editable;
  const [before, after] = [live && shown(live), shown(result)];
  const masked = !reveal && [before ?? {}, after].some((object) => secretPaths(object, packs).length > 0);
  return {
    before: before ? toYaml(masked ? maskSecrets(before, packs, after, 'old value') : before) : '',
    after: toYaml(masked ? maskSecrets(after, packs, before, 'new value') : after),
    masked,
  };
}

export function questionsOf(
  doubts: readonly Doubt[],
  { live = {}, payload, packs }: Subject,
  reveal: boolean,
): FieldQuestion[] {
  const [theirs, mine] = [withoutServerMetadata(live), payload].map((object) =>
    reveal ? object : maskSecrets(object, packs),
  );
  const print = (object: ValueMap | undefined, path: Path | undefined): string | undefined => {
    const value = path && valueAt(object, path);
    return value === undefined ? undefined : toYaml(value).trimEnd();
  };
  return doubts.map(({ livePath, minePath, ...doubt }) => ({
    ...doubt,
    live: print(theirs, livePath),
    mine: print(mine, minePath),
  }));
}

/**
 * The version to go back to. For an apply it leaves out others' bookkeeping, which applying it again must not claim.
 * For an edit it is whole, since an edit removes whatever its text lacks.
 */
export function replacedVersion(live: ValueMap, result: ValueMap, isEdit: boolean): string {
  if (isEdit) return toYaml(editable(live));
  const untouched = bookkeepingPaths(live).filter((path) => equal(valueAt(live, path), valueAt(result, path)));
  return toYaml(withoutPaths(editable(live), untouched));
}
