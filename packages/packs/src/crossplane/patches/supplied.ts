import { type Path, toPointer, type ValueMap, valueAt } from '@formwork/document';
import type { Catalog, Finding, Schema } from '@formwork/schemas';
import { walk } from '../../kit/walk.ts';
import { isOpaque } from '../steps.ts';
import { checkPath } from './check-paths.ts';
import { WILDCARD } from './field-path.ts';
import { schemaAt } from './follow-path.ts';
import { unknownPatchSets } from './input-faults.ts';
import { type Base, patchInputsOf } from './read-inputs.ts';
import { endOf } from './sides.ts';

/** A base, and what is still to be written into it. */
export interface PatchedBase extends Base {
  readonly writes: Path[];
  /** Anything may be added: by a later step of another function, or by a patch that cannot be read. */
  isUnfinished: boolean;
}

/** Findings with these codes depend on their own value alone. */
const LOCAL = new Set(['type', 'enum', 'pattern', 'format', 'minimum', 'maximum', 'too-short', 'too-long']);
/** How the CRDs of Upjet's providers demand a field, by a CEL rule on `spec`. */
const REQUIRED_PARAMETER = /\b(spec\.[\w.]+) is a required parameter/;

/** A misspelt target counts as the one that was meant, so that one slip earns one finding. */
export function patchedBases(composition: ValueMap, catalog: Catalog): PatchedBase[] {
  const lastOpaque = walk(composition, 'spec.pipeline.*').findLastIndex(({ value }) => isOpaque(value));
  const bases = new Map<Base, PatchedBase>();
  const inputs = patchInputsOf(composition);
  const withLostSet = new Set(inputs.flatMap(unknownPatchSets).map(({ path }) => toPointer(path.slice(0, -3))));
  for (const { path, base, patches } of inputs.flatMap(({ templates }) => templates)) {
    if (!base) continue;
    const patched = bases.get(base) ?? { ...base, writes: [], isUnfinished: lastOpaque > base.step };
    bases.set(base, patched);
    patched.isUnfinished ||= withLostSet.has(toPointer(path));
    const end = endOf(base.value, catalog);
    for (const { target, expands } of patches.filter(({ route }) => route[1] === 'composed')) {
      if (target?.segments) patched.writes.push(checkPath(target, end, expands)?.meant ?? target.segments);
      else patched.isUnfinished = true;
    }
  }
  return [...bases.values()];
}

/** Whether one of the paths leads through the other. */
function overlap(write: Path, path: Path): boolean {
  return write.every((segment, i) => i >= path.length || segment === path[i] || segment === WILDCARD);
}

/** Whether what is yet to be written may set right a finding at this path from the base's root. */
export function maySetRight({ writes, isUnfinished }: PatchedBase, path: Path, { code, message }: Finding): boolean {
  if (writes.some(([first]) => first === 'apiVersion' || first === 'kind')) return true;
  if (code === 'unknown-field' || code === 'unchecked') return false;
  if (LOCAL.has(code)) return writes.some((write) => write.length <= path.length && overlap(write, path));
  const missing = code === 'required' ? path : REQUIRED_PARAMETER.exec(message)?.[1]?.split('.');
  const concerns = (write: Path): boolean => {
    if (!missing) return path.length === 0 || write[0] === path[0];
    // Such a provider takes a parameter in either place.
    return overlap(write, missing) || (write[1] === 'initProvider' && overlap(write.with(1, 'forProvider'), missing));
  };
  return isUnfinished || writes.some(concerns);
}

export interface Gap {
  /** From the base's root. */
  readonly path: Path;
  /** Its parents are required too, so it is missing even when no patch applies. */
  readonly isCertain: boolean;
}

/** The required fields that are missing from maps which only patches create. The base's own check sees no such map. */
export function gapsIn({ value, writes, isUnfinished }: PatchedBase, root: Schema): Gap[] {
  const gaps = new Map<string, Gap>();
  for (const write of isUnfinished ? [] : writes.filter((path) => !path.includes(WILDCARD))) {
    let isCertain = true;
    for (let depth = 1; depth < write.length; depth++) {
      const holder = write.slice(0, depth);
      const schema = schemaAt(root, holder);
      if (!schema.type) break;
      if (valueAt(value, holder) !== undefined) continue;
      const parent = schemaAt(root, holder.slice(0, -1));
      isCertain &&= parent.required?.includes(String(holder.at(-1))) === true;
      for (const name of schema.required ?? []) {
        const path = [...holder, name];
        const isSupplied = schema.properties?.[name]?.default !== undefined || writes.some((w) => overlap(w, path));
        if (!isSupplied) gaps.set(toPointer(path), { path, isCertain });
      }
    }
  }
  return [...gaps.values()];
}
