import { equal, listAt, type Value } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import { type RefCallback, useCallback, useMemo, useSyncExternalStore } from 'react';
import type { PendingInput } from '../../workspace/pending-input.ts';
import { isWithheld } from '../../workspace/withheld.ts';
import type { Control } from '../controls/control.ts';
import type { Place } from './place.ts';

const NONE: readonly Finding[] = [];

/** Renders again when `read` gives another result, which must be a primitive or keep its identity. */
export function useWatch<Result>(place: Place, read: () => Result): Result {
  return useSyncExternalStore(place.session.subscribe, read, read);
}

export function useInherited(place: Place): Value | undefined {
  return useWatch(place, () => place.inherited);
}

/** A withheld value reads as unset, so that its input starts empty while the marker stays in the text. */
export function useValue(place: Place): Value | undefined {
  return useWatch(place, () => (isWithheld(place.value) ? undefined : place.value));
}

export function usePending(place: Place, input: PendingInput['input']): PendingInput | undefined {
  return useWatch(place, () => place.session.pendingAt(place, input));
}

export function useLength(place: Place): number {
  return useWatch(place, () => Math.max(listAt(place.value, []).length, listAt(place.inherited, []).length));
}

function equalData(a: unknown, b: unknown): boolean {
  return equal(a as Value, b as Value);
}

/** Memoises plain data, and derives it again only when the place's value or a mark has changed. */
export function useDerived<Result>(
  place: Place,
  derive: (place: Place) => Result,
  same: (a: Result, b: Result) => boolean = equalData,
): Result {
  const read = useMemo(() => {
    let last: { value: Value | undefined; inherited: Value | undefined; version: number; result: Result } | undefined;
    return (): Result => {
      const { value, inherited, session } = place;
      if (last && last.value === value && last.inherited === inherited && last.version === session.version)
        return last.result;
      const fresh = derive(place);
      const result = last && same(last.result, fresh) ? last.result : fresh;
      last = { value, inherited, version: session.version, result };
      return result;
    };
  }, [place, derive, same]);
  return useWatch(place, read);
}

export function useControl(place: Place): Control {
  return useDerived(place, place.session.controlAt, Object.is);
}

export function useFindingsAt(place: Place): readonly Finding[] {
  return useWatch(place, () => place.session.placed.shownAt.get(place.pointer) ?? NONE);
}

/** The props of a field's wrapper. Through them the form knows which fields are drawn, and where. */
export function useWrapper(place: Place): { ref: RefCallback<HTMLElement>; 'data-path': string } {
  const ref = useCallback((element: HTMLElement) => place.session.attach(place.pointer, place.path, element), [place]);
  return { ref, 'data-path': place.pointer };
}
