import { type Edit, type Path, stringAt } from '@formwork/document';
import { type QuickFix, type Resource, type ResourceIndex, sameKind, type WorkspaceRule } from '@formwork/schemas';
import { isSlip, isTemplated, stemOf } from '@formwork/schemas/references';
import { type Labelled, type Labels, type Selector, selectorMatches } from './label-index.ts';
import { perWorkspace } from './per-workspace.ts';
import { change } from './quick-fixes.ts';
import { labelsPath, namespacesOf, type Selecting, selectedLists, selectorOf } from './selecting.ts';
import { walk, walkStrings } from './walk.ts';

interface NearMiss {
  readonly path: Path;
  readonly reason: string;
  readonly quickFix: QuickFix;
}

/** A label of the selector that a member lacks, and the member's own label that comes nearest. */
interface Difference {
  readonly key: string;
  readonly value: string;
  readonly nearest?: readonly [key: string, value: string];
  readonly isSlip: boolean;
}

/** Labels that say which app this is. With another value, it is another app. */
const NAMES_THE_APP = /^(app|k8s-app|name|run|application|service|app\.kubernetes\.io\/(name|instance))$/;

const EVERYTHING: Selector = { labels: new Map(), tests: [] };
const MOST_IN_ONE_APP = 6;

function differences({ labels }: Selector, held: Labels): Difference[] {
  return [...labels].flatMap(([key, value]): Difference[] => {
    const actual = held.get(key);
    if (actual === value) return [];
    if (actual !== undefined) return [{ key, value, nearest: [key, actual], isSlip: isSlip(value, actual) }];
    const spare = [...held].filter(([other, its]) => its === value && !labels.has(other));
    const slip = spare.find(([other]) => isSlip(key, other));
    const nearest = slip ?? spare.find(([other]) => NAMES_THE_APP.test(key) && NAMES_THE_APP.test(other));
    return [{ key, value, nearest, isSlip: slip !== undefined }];
  });
}

/** As `shop` and `shop-web` are. */
function isLongerOrShorter({ value, nearest }: Difference): boolean {
  return nearest !== undefined && (value.startsWith(`${nearest[1]}-`) || nearest[1].startsWith(`${value}-`));
}

function describe({ noun }: Selecting, { resource }: Labelled): string {
  return `${noun === 'pod' && resource.kind !== 'Pod' ? 'the pods of ' : ''}${resource.kind} ${resource.name ?? ''}`;
}

/** The selector gives way, unless nothing would be left of it. Then the member gets the labels. */
function matching(selecting: Selecting, selector: Selector, member: Labelled, wrong: readonly Difference[]): QuickFix {
  const who = describe(selecting, member);
  if (wrong.length === selector.labels.size && wrong.every(({ nearest }) => !nearest)) {
    const edits = wrong.map(({ key, value }): Edit => ({ op: 'set', path: [...member.labelsPath, key], value }));
    return { title: `Label ${who}`, edits, resourceId: member.resource.id };
  }
  const edits = wrong.map(({ key, nearest }): Edit => {
    const path = [...labelsPath(selecting), key];
    if (!nearest) return { op: 'remove', path };
    return nearest[0] === key ? { op: 'set', path, value: nearest[1] } : { op: 'rename', path, key: nearest[0] };
  });
  return { title: `Select ${who}`, edits };
}

function wrongLabels(
  selecting: Selecting,
  selector: Selector,
  member: Labelled,
  wrong: readonly Difference[],
): NearMiss | undefined {
  const [first] = wrong;
  if (!first) return undefined;
  const { key, value, nearest } = first;
  const held = nearest ? `${nearest[0]}: ${nearest[1]}` : `no ${key} label`;
  return {
    path: [...labelsPath(selecting), key],
    reason: `It asks for ${key}: ${value}, but finds ${held} on ${describe(selecting, member)}.`,
    quickFix: matching(selecting, selector, member, wrong),
  };
}

/** A value of an `In` test that is a slip for the label of a member, which the selector would otherwise pick. */
function misspeltValue(
  selecting: Selecting,
  resource: Resource,
  selector: Selector,
  workspace: ResourceIndex,
): NearMiss | undefined {
  const members = selecting.members(workspace);
  for (const test of walk(resource.object, [...selecting.path, 'matchExpressions', '*'].join('.'))) {
    const key = stringAt(test.value, ['key']) ?? '';
    const rest = { ...selector, tests: selector.tests.filter((each) => each !== test.value) };
    const values = stringAt(test.value, ['operator']) === 'In' ? walkStrings(test.value, 'values.*', test.path) : [];
    for (const { path, value } of values) {
      const member = namespacesOf(selecting, resource)
        .flatMap((namespace) => members.near({ labels: new Map([[key, value]]), tests: [] }, namespace, undefined))
        .find(({ labels }) => isSlip(value, labels.get(key) ?? '') && selectorMatches(rest, labels));
      const meant = member?.labels.get(key);
      if (!member || !meant) continue;
      const reason = `It asks for ${key}: ${value}, but finds ${meant} on ${describe(selecting, member)}.`;
      return { path, reason, quickFix: { ...change(path, meant), title: `Use ${meant}` } };
    }
  }
  return undefined;
}

/** Finds what a selector that picks nothing was meant for. Operators make pods too, so it asks for good evidence. */
function nearMissFinder(
  selecting: Selecting,
): (resource: Resource, selector: Selector, workspace: ResourceIndex) => NearMiss | undefined {
  const takenIn = perWorkspace((workspace) => {
    const lists = workspace
      .ofKind(selecting.kind)
      .flatMap((each) => (selectorOf(selecting, each)?.labels.size ? selectedLists(selecting, each, workspace) : []));
    return new Set([...new Set(lists)].flat());
  });

  return (resource, selector, workspace) => {
    const members = selecting.members(workspace);
    const isFree = (member: Labelled): boolean => !takenIn(workspace).has(member);
    const isLikely = (member: Labelled, wrong: readonly Difference[]): boolean => {
      if (wrong.every((each) => each.isSlip)) return true;
      if (!isFree(member) || /Job$/.test(member.resource.kind)) return false;
      if (
        stemOf(member.resource.name ?? '') === stemOf(resource.name ?? '') ||
        selectorMatches(selector, member.decoys)
      )
        return true;
      const [only, second] = wrong;
      if (!only || second) return false;
      if (only.nearest && only.nearest[0] !== only.key) return true;
      if (isLongerOrShorter(only) && selecting.suits?.(resource, member)) return true;
      const suits = members.size === 1 || (selecting.suits?.(resource, member) ?? true);
      return suits && selector.labels.size > 1 && !NAMES_THE_APP.test(only.key);
    };
    const [best] = namespacesOf(selecting, resource)
      .flatMap((namespace) => members.near(selector, namespace, resource.name))
      .filter(({ labels }) => selectorMatches({ ...selector, labels: new Map() }, labels))
      .map((member) => ({ member, wrong: differences(selector, member.labels) }))
      .filter(({ member, wrong }) => isLikely(member, wrong) && ![...member.labels.values()].some(isTemplated))
      .sort((a, b) => a.wrong.length - b.wrong.length);
    if (best) return wrongLabels(selecting, selector, best.member, best.wrong);

    // However unlike its labels are, the only loose end beside a wired object that it suits is the one meant.
    const beside = selecting.isWired?.(resource, workspace) ? members.select(EVERYTHING, resource.namespace) : [];
    const [loose, rival] =
      beside.length <= MOST_IN_ONE_APP
        ? beside.filter((each) => isFree(each) && selecting.suits?.(resource, each))
        : [];
    if (loose && !rival && !/Job$/.test(loose.resource.kind) && ![...loose.labels.values()].some(isTemplated))
      return wrongLabels(selecting, selector, loose, differences(selector, loose.labels));

    const [elsewhere] = selector.labels.size > 0 ? members.select(selector, undefined) : [];
    const namespace = elsewhere?.resource.namespace;
    if (!elsewhere || !namespace || isTemplated(namespace) || !isFree(elsewhere)) return undefined;
    return {
      path: selecting.path,
      reason: `It fits ${describe(selecting, elsewhere)}, but does not look in namespace ${namespace}.`,
      quickFix: selecting.reach?.(resource, namespace) ?? change(['metadata', 'namespace'], namespace),
    };
  };
}

/** For a selector that picks nothing: a warning where the files hold a near miss, and otherwise a note. */
export function selectorRules(pack: string, selectings: readonly Selecting[]): WorkspaceRule[] {
  const finders = selectings.map((selecting) => ({ selecting, findNearMiss: nearMissFinder(selecting) }));
  const judge = (
    resource: Resource,
    workspace: ResourceIndex,
  ): { selecting: Selecting; nearMiss?: NearMiss } | undefined => {
    const finder = finders.find(({ selecting }) => sameKind(selecting.kind, resource));
    const selector = finder && selectorOf(finder.selecting, resource);
    if (!finder || !selector || selector.labels.size + selector.tests.length === 0) return undefined;
    if ([...selector.labels.values(), resource.namespace ?? ''].some(isTemplated)) return undefined;
    const { selecting, findNearMiss } = finder;
    if (selectedLists(selecting, resource, workspace).some((list) => list.length > 0)) return undefined;
    return {
      selecting,
      nearMiss: findNearMiss(resource, selector, workspace) ?? misspeltValue(selecting, resource, selector, workspace),
    };
  };
  const kinds = selectings.map(({ kind }) => kind);
  return [
    {
      id: `${pack}/selector-near-miss`,
      severity: 'warning',
      kinds,
      summary: 'A selector that picks nothing does not miss an object of the files by a label or by its namespace.',
      checkAcross({ resource, report }, workspace) {
        const { selecting, nearMiss } = judge(resource, workspace) ?? {};
        if (nearMiss)
          report(nearMiss.path, `This selector matches no ${selecting?.noun}. ${nearMiss.reason}`, nearMiss.quickFix);
      },
    },
    {
      id: `${pack}/selects-nothing`,
      severity: 'info',
      kinds,
      summary: 'A selector picks something in the files.',
      checkAcross({ resource, report }, workspace) {
        const { selecting, nearMiss } = judge(resource, workspace) ?? {};
        if (selecting && !nearMiss)
          report(
            selecting.path,
            `This selector matches no ${selecting.noun} in these files, so it must find one in the cluster.`,
          );
      },
    },
  ];
}
