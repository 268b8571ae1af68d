import { equal, isMap, type ValueMap } from '@formwork/document';
import type { KindDefinition, Schema } from '@formwork/schemas';
import { mergeThreeWay } from '../fields/merge-three-way.ts';
import { buildPayload } from '../prepare/build-payload.ts';
import type { RemoteObject } from '../remote-object.ts';
import { Refusal } from '../report/refusal.ts';

/**
 * What a merge needs to tell others' changes from the server's own. After an apply the base is the user's text, which
 * the server stored with defaults and in its own spelling. A dry run of that text shows how.
 */
export async function readStoredBase(
  remote: RemoteObject,
  live: ValueMap,
  base: ValueMap,
  definition: () => Promise<KindDefinition | undefined>,
): Promise<{ stored: ValueMap; schema?: Schema }> {
  const content = buildPayload(live, remote.ref);
  if (equal(base, content)) return { stored: base };
  const { merged } = mergeThreeWay({ base: content, stored: content, mine: base, theirs: live });
  const stored = remote
    .patch(
      live,
      isMap(merged) ? merged : live,
    )('dry-run')
    .then(
      ({ object }) => buildPayload(object, remote.ref),
      (error: unknown) => {
        // The server may no longer take the old text. That costs at most a needless question.
        if (error instanceof Refusal) return base;
        throw error;
      },
    );
  return { stored: await stored, schema: (await definition())?.schema };
}
