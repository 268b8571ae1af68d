import { type Content, equal, isMap, type ParsedFile, stringAt, type ValueMap } from '@formwork/document';
import { type Catalog, createCatalog } from '../catalog/create-catalog.ts';
import { indexResources } from '../catalog/index-resources.ts';
import { kindsIn } from '../catalog/kinds-in.ts';
import { definitionsFrom } from '../catalog/read-crd.ts';
import { builtInSource, loadDefinitions, type SchemaSource } from '../catalog/schema-source.ts';
import type { DocumentReport, Finding } from '../model/finding.ts';
import type { KindDefinition } from '../model/kind.ts';
import type { Pack, Rule } from '../model/pack.ts';
import { identify, type Resource, resourceIdAt } from '../model/resource.ts';
import { checkDocument, type Entry } from './check-document.ts';
import { schemaForRules } from './check-object.ts';
import { locateFindings } from './locate-findings.ts';
import { indexRules, runRules } from './operator/run-rules.ts';
import { watchCatalog } from './watch-catalog.ts';
import { checkReferences } from './workspace/check-references.ts';
import { checkOutranked, createNameCheck } from './workspace/find-clashes.ts';

export interface NamedFile {
  readonly name: string;
  readonly parsed: ParsedFile;
}

export interface ValidateOptions {
  /** From `--crds`, a cluster or the page. The validator adds those of the files and of the packs. */
  readonly definitions?: readonly KindDefinition[];
  /** Asked for the kinds that the files hold. */
  readonly sources?: readonly SchemaSource[];
  /** The cluster's copy of an object, for transition rules. */
  readonly live?: (resource: Resource) => ValueMap | undefined;
}

export interface Validator {
  /** One report for each document, in the order given. A document is checked again only when it, or its schema, changes. */
  validate(files: readonly NamedFile[], options: ValidateOptions): Promise<DocumentReport[]>;
}

interface Checked {
  readonly findings: readonly Finding[];
  readonly live: ValueMap | undefined;
  readonly holdsFor: (catalog: Catalog) => boolean;
}

export function createValidator({ packs, rules }: { packs: readonly Pack[]; rules: readonly Rule[] }): Validator {
  const fromPacks = builtInSource(packs, { helpText: false });
  const rulesFor = indexRules(rules.filter((rule) => 'check' in rule));
  const workspaceRulesFor = indexRules(rules.filter((rule) => 'checkAcross' in rule));
  const checked = new WeakMap<Content, Checked>();

  const definitionsOf = ({ value, fileName }: Entry): KindDefinition[] =>
    definitionsFrom(value, packs, 'workspace', fileName);

  async function checkAlone(
    entry: Entry,
    catalog: Catalog,
    builtIn: Catalog,
    live: ValueMap | undefined,
  ): Promise<readonly Finding[]> {
    const content = entry.file.documents[entry.index]?.content;
    const earlier = content && checked.get(content);
    if (earlier?.holdsFor(catalog) && equal(earlier.live, live)) return earlier.findings;
    const watched = watchCatalog(catalog);
    const findings = await checkDocument(entry, live, { packs, catalog: watched.catalog, builtIn, rulesFor });
    if (content) checked.set(content, { findings, live, holdsFor: watched.holdsFor });
    return findings;
  }

  return {
    async validate(files, { definitions = [], sources = [], live }) {
      const entries = files.flatMap(entriesOf);
      const byPath = entries.toSorted((a, b) => Number(a.fileName > b.fileName) - Number(a.fileName < b.fileName));
      const kinds = kindsIn(entries.map(({ value }) => value));
      const builtIn = createCatalog(await fromPacks.load(kinds));
      const atHand = [...byPath.flatMap(definitionsOf), ...definitions, ...builtIn.all()];
      const catalog = createCatalog(await loadDefinitions(sources, kinds, atHand));
      const workspace = indexResources(entries.flatMap(({ resource }) => resource ?? []));
      const checkName = createNameCheck(catalog);

      const checkAcross = (resource: Resource): Finding[] => {
        const schema = schemaForRules(resource, catalog);
        if (!schema) return [];
        const ruled = runRules(workspaceRulesFor(resource), 'reference', (rule, report) =>
          rule.checkAcross({ resource, schema, embedded: false, report }, workspace),
        );
        return [...ruled, ...checkReferences(resource, { packs, catalog, workspace })];
      };

      const reports: DocumentReport[] = [];
      for (const entry of entries) {
        const { resource, value } = entry;
        const findings = [
          ...(await checkAlone(entry, catalog, builtIn, resource && live?.(resource))),
          ...(resource ? checkAcross(resource) : []),
          ...checkName(entry),
          ...checkOutranked(definitionsOf(entry), catalog),
        ];
        reports.push({
          file: entry.fileName,
          index: entry.index,
          apiVersion: stringAt(value, ['apiVersion']) ?? null,
          kind: stringAt(value, ['kind']) ?? null,
          name: stringAt(value, ['metadata', 'name']) ?? null,
          findings: locateFindings(entry, findings),
        });
      }
      return reports;
    },
  };
}

function entriesOf({ name, parsed }: NamedFile): Entry[] {
  return parsed.documents.map(({ content: { value } }, index) => {
    const identity = identify(value);
    const resource =
      identity && isMap(value) ? { ...identity, id: resourceIdAt(name, index), object: value } : undefined;
    return { fileName: name, file: parsed, index, value, resource };
  });
}
