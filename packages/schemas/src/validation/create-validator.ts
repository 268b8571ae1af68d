import { equal, mapAt, type Value, type ValueMap } from '@formwork/document';
import { type Catalog, createCatalog } from '../catalog/create-catalog.ts';
import { indexResources } from '../catalog/index-resources.ts';
import { kindsIn } from '../catalog/kinds-in.ts';
import { createOwnDefinitions, withDefinitions } from '../catalog/own-definitions.ts';
import { definitionsFrom } from '../catalog/read-crd.ts';
import { builtInSource, loadDefinitions, type SchemaSource } from '../catalog/schema-source.ts';
import type { DocumentReport, Finding } from '../model/finding.ts';
import type { KindDefinition } from '../model/kind.ts';
import type { Pack, Rule } from '../model/pack.ts';
import type { Resource, ResourceIndex } from '../model/resource.ts';
import { minorRelease } from '../syntax/release.ts';
import { asBorrowed, createSchemaChooser } from './by-comment.ts';
import { checkDocument } from './check-document.ts';
import { schemaForRules } from './check-object.ts';
import { byFileName, type Entry, entryOf, type NamedFile, reportOf } from './entry.ts';
import { locateFindings } from './locate-findings.ts';
import { indexRules, runRules } from './operator/run-rules.ts';
import { watchCatalog } from './watch-catalog.ts';
import { checkReferences } from './workspace/check-references.ts';
import { checkOutranked, createNameCheck } from './workspace/find-clashes.ts';

export interface ValidateOptions {
  /** From `--crds`, a cluster or the page. The validator adds those of the files and of the packs. */
  readonly definitions?: readonly KindDefinition[];
  /** Asked for the kinds that the files hold. */
  readonly sources?: readonly SchemaSource[];
  /** The cluster's copy of an object, for transition rules. */
  readonly live?: (resource: Resource) => ValueMap | undefined;
  /** Such as `1.31`. It decides which API versions exist; by default, those of the built-in schemas. */
  readonly kubernetesVersion?: string;
}

export interface Validator {
  /** One report for each document, in the order given. A document is checked again only when it, or its schema, changes. */
  validate(files: readonly NamedFile[], options: ValidateOptions): Promise<DocumentReport[]>;
  /**
   * For a caller that decides what is checked, and with what. The entries may define kinds, the first of a kind winning.
   * Schemas are loaded for them and for the further values.
   */
  prepare(entries: readonly Entry[], further: readonly Value[], options: ValidateOptions): Promise<Checks>;
}

export interface Checks {
  /** The same object for as long as the definitions are the same. */
  readonly catalog: Catalog;
  /** For a built object, `written` gives the document that it was made from. */
  alone(entry: Entry, written?: () => Entry | undefined): Promise<readonly Finding[]>;
  across(resource: Resource, workspace: ResourceIndex): Finding[];
  /** For an entry whose definitions lose to another's. */
  outranked(entry: Entry): Finding[];
  /** The checks for files that are deployed together: a kind that they define is judged by their definition. */
  within(fileNames: readonly string[]): Checks;
}

interface Checked {
  readonly findings: readonly Finding[];
  readonly live: ValueMap | undefined;
  readonly release: number | undefined;
  readonly holdsFor: (catalog: Catalog) => boolean;
}

export function createValidator({ packs, rules }: { packs: readonly Pack[]; rules: readonly Rule[] }): Validator {
  const fromPacks = builtInSource(packs, { helpText: false });
  const rulesFor = indexRules(rules.filter((rule) => 'check' in rule));
  const workspaceRulesFor = indexRules(rules.filter((rule) => 'checkAcross' in rule));
  const checked = new WeakMap<object, Checked>();
  let last: { readonly definitions: readonly KindDefinition[]; readonly catalog: Catalog } | undefined;

  const definitionsOf = ({ value, fileName }: Entry): KindDefinition[] =>
    definitionsFrom(value, packs, 'workspace', fileName);

  function catalogOf(definitions: readonly KindDefinition[]): Catalog {
    const isSame = (known: readonly KindDefinition[]): boolean =>
      known.length === definitions.length && known.every((definition, i) => definition === definitions[i]);
    if (!last || !isSame(last.definitions)) last = { definitions, catalog: createCatalog(definitions) };
    return last.catalog;
  }

  const prepare: Validator['prepare'] = async (entries, further, options) => {
    const { definitions = [], sources = [], live: liveOf } = options;
    const release = minorRelease(options.kubernetesVersion);
    const server = await packs.find((pack) => pack.loadServerChecks)?.loadServerChecks?.();
    const kinds = kindsIn([...entries.map(({ value }) => value), ...further]);
    const builtIn = createCatalog(await fromPacks.load(kinds));
    const defined = entries.flatMap(definitionsOf);
    const atHand = [...defined, ...definitions, ...builtIn.all()];
    const loaded = await loadDefinitions(sources, kinds, atHand);
    const catalog = catalogOf(loaded);
    const choose = createSchemaChooser(catalog, loaded, builtIn);
    const ownDefinitionsOf = createOwnDefinitions(catalog, defined);

    async function checkBy(chosen: Catalog, entry: Entry): Promise<readonly Finding[]> {
      const live = entry.resource && liveOf?.(entry.resource);
      const content = entry.file.documents[entry.index]?.content;
      // The text can change while the value does not, and a caller may have a value of its own for the text.
      const key = entry.value === content?.value ? content : entry.resource?.object;
      const earlier = key && checked.get(key);
      if (earlier?.holdsFor(chosen) && equal(earlier.live, live) && earlier.release === release)
        return earlier.findings;
      const watched = watchCatalog(chosen);
      const knowledge = { packs, catalog: watched.catalog, builtIn, rulesFor, server, release };
      const findings = await checkDocument(entry, live, knowledge);
      if (key) checked.set(key, { findings, live, release, holdsFor: watched.holdsFor });
      return findings;
    }

    function checksWith(own: readonly KindDefinition[]): Checks {
      const inForce = withDefinitions(catalog, own);
      return {
        catalog: inForce,
        async alone(entry, written = () => entry) {
          const { catalog: chosen, borrowed } = choose(entry.resource, written);
          const findings = await checkBy(chosen === catalog ? inForce : withDefinitions(chosen, own), entry);
          return borrowed === undefined ? findings : findings.map((finding) => asBorrowed(finding, borrowed));
        },
        across(resource, workspace) {
          const schema = schemaForRules(resource, inForce);
          if (!schema) return [];
          const ruled = runRules(workspaceRulesFor(resource), 'reference', (rule, report) =>
            rule.checkAcross({ resource, schema, catalog: inForce, embedded: false, report }, workspace),
          );
          return [...ruled, ...checkReferences(resource, { packs, catalog: inForce, workspace })];
        },
        outranked: (entry) => checkOutranked(definitionsOf(entry), inForce),
        within: (fileNames) => checksWith(ownDefinitionsOf(fileNames)),
      };
    }

    return checksWith([]);
  };

  return {
    prepare,
    async validate(files, options) {
      const entries = files.flatMap((file) => file.parsed.documents.map((_, index) => entryOf(file, index)));
      const checks = await prepare(entries.toSorted(byFileName), [], options);
      const workspace = indexResources(entries.flatMap(({ resource }) => resource ?? []));
      const checkName = createNameCheck(checks.catalog);
      const reports: DocumentReport[] = [];
      for (const entry of entries) {
        const findings = [
          ...(configuresKubectl(entry.value) ? [] : await checks.alone(entry)),
          ...(entry.resource ? checks.across(entry.resource, workspace) : []),
          ...checkName(entry),
          ...checks.outranked(entry),
        ];
        reports.push(reportOf(entry, locateFindings(entry, findings)));
      }
      return reports;
    },
  };
}

/** `validate` has always passed over these. Formwork itself goes by a document's role, and calls `prepare`. */
function configuresKubectl(value: Value | undefined): boolean {
  const { apiVersion, kind, spec } = mapAt(value, []);
  if (typeof apiVersion !== 'string') return kind === 'Kustomization' && spec === undefined;
  return apiVersion.startsWith('kustomize.config.k8s.io/') || (apiVersion === 'v1' && kind === 'Config');
}
