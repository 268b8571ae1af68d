import { listAt, stringAt, valueAt } from '@formwork/document';
import { closest, identify, type KindKey, listWords, type QuickFix, type Resource, type Rule } from '@formwork/schemas';
import { change } from '../../kit/quick-fixes.ts';
import { COMPOSITION, XRD } from '../kinds.ts';
import { patchInputsOf } from '../patches/read-inputs.ts';
import { COMPOSITE_TYPE, compositeEnd } from '../patches/sides.ts';

const KIND = [...COMPOSITE_TYPE, 'kind'];
const API_VERSION = [...COMPOSITE_TYPE, 'apiVersion'];

const groupOf = ({ object }: Resource): string => stringAt(object, ['spec', 'group']) ?? '';
const kindOf = ({ object }: Resource, names = 'names'): string => stringAt(object, ['spec', names, 'kind']) ?? '';

function checkVersion(key: KindKey, xrd: Resource): [string, QuickFix] | undefined {
  const versions = listAt(xrd.object, ['spec', 'versions']).filter((each) => valueAt(each, ['referenceable']) === true);
  const names = versions.flatMap((version) => stringAt(version, ['name']) ?? []);
  if (names.length === 0 || (names.includes(key.version) && groupOf(xrd) === key.group)) return undefined;
  const apiVersion = `${groupOf(xrd)}/${names[0]}`;
  return [`The XRD offers ${key.kind} to Compositions as ${apiVersion} only.`, change(API_VERSION, apiVersion)];
}

export const compositeTypeRules: readonly Rule[] = [
  {
    id: 'crossplane/composite-type',
    severity: 'warning',
    kinds: [COMPOSITION],
    summary:
      "`compositeTypeRef` names an XRD's composite kind and referenceable version, where the files have such XRDs.",
    checkAcross({ resource, catalog, report }, workspace) {
      const key = identify(valueAt(resource.object, COMPOSITE_TYPE));
      if (!key) return;
      const xrds = workspace.ofKind(XRD);
      const inGroup = xrds.filter((xrd) => groupOf(xrd) === key.group);
      const claimed = inGroup.find((xrd) => kindOf(xrd, 'claimNames') === key.kind && kindOf(xrd) !== key.kind);
      if (claimed) {
        report(
          KIND,
          `${key.kind} is the claim. Name its composite, ${kindOf(claimed)}.`,
          change(KIND, kindOf(claimed)),
        );
        return;
      }
      const isKnown = catalog.get(key) !== undefined;
      const named = (isKnown ? inGroup : [...inGroup, ...xrds]).filter((xrd) => kindOf(xrd) === key.kind);
      const [fault, ...others] = named.map((xrd) => checkVersion(key, xrd));
      if (fault && others.every(Boolean)) report(API_VERSION, ...fault);
      if (isKnown || named.length > 0) return;

      const kinds = inGroup.map((xrd) => kindOf(xrd));
      const meant = closest(key.kind, [...new Set([...kinds, ...catalog.inGroup(key.group).map(({ kind }) => kind)])]);
      const lacks = `No XRD here defines ${key.kind}, so nothing would use this Composition.`;
      if (meant === key.kind) report(API_VERSION, `${key.kind} has no version ${key.version}.`);
      else if (meant) report(KIND, `${lacks} Did you mean ${meant}?`, change(KIND, meant));
      else if (kinds.length > 0) report(KIND, `${lacks} The files define ${listWords(kinds, 'and')}.`);
    },
  },
  {
    id: 'crossplane/composite-unknown',
    severity: 'info',
    kinds: [COMPOSITION],
    summary: "Without the composite's schema, a note says that paths into it were not checked.",
    checkAcross({ resource, catalog, report }) {
      const key = identify(valueAt(resource.object, COMPOSITE_TYPE));
      const isKnown = compositeEnd(resource.object, catalog).schema.properties !== undefined;
      if (!key || isKnown || patchInputsOf(resource.object).length === 0) return;
      report(KIND, `Field paths into ${key.kind} were not checked. Open its XRD, or connect to a cluster that has it.`);
    },
  },
  {
    id: 'crossplane/resources-mode',
    severity: 'info',
    kinds: [COMPOSITION],
    summary: 'Where the schema in force has no Resources mode, a note says how to check a Composition that uses it.',
    checkAcross({ resource, schema, report }) {
      if (!patchInputsOf(resource.object)[0]?.legacy || schema.properties?.spec?.properties?.resources) return;
      const message =
        'Crossplane 2 has no Resources mode. Convert this to a pipeline or, for Crossplane 1, add its Composition CRD or connect to its cluster.';
      report(['spec', 'resources'], message);
    },
  },
];
