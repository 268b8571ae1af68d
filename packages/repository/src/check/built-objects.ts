import { mapAt, type ParsedFile, type Value, type ValueMap } from '@formwork/document';
import type { Catalog } from '@formwork/schemas';
import { type Entry, entryOf } from '@formwork/schemas/validation';
import { createTracer } from '../builds/read-output.ts';
import { type Role, roleOf, roleOfValue } from '../role.ts';
import type { Target } from '../targets/target.ts';
import type { Source } from '../trace/source.ts';
import { builtEntries } from './judge-build.ts';
import { type Context, judgeObject } from './judge-object.ts';
import { finishVariables, suspectTexts, takesVariables, variablesIn } from './variables.ts';

/** An object as a target deploys it. */
export interface BuiltObject {
  /** With the variables filled in whose values are known. */
  readonly value: ValueMap;
  /** Only a `manifest` may be sent to a cluster. */
  readonly role: Role;
  /** The variables that it still needs. With any, it must not be sent. */
  readonly unresolved: readonly string[];
  /** What made it, then the patches and settings that applied, in order. Empty when its file is not open. */
  readonly sources: readonly Source[];
}

/** `output` is absent for plain manifests, whose objects are their documents. */
export async function builtObjectsOf(
  target: Target,
  output: ParsedFile | undefined,
  context: Context,
): Promise<BuiltObject[]> {
  const { layout } = context.inventory;
  const { catalog } = context.checks;
  const objects: BuiltObject[] = [];
  if (output) {
    const sourcesOf = createTracer(target, output, layout);
    for (const entry of builtEntries(target, output)) {
      if (entry.value)
        objects.push(await finish(entry, roleOfBuilt(entry.value, catalog), sourcesOf(entry.index), target, context));
    }
    return objects;
  }
  for (const file of target.files.flatMap((name) => layout.files.get(name) ?? [])) {
    for (const [index, { content }] of file.parsed.documents.entries()) {
      const source: Source = { type: 'document', file: file.name, index, path: [], value: content.value ?? null };
      objects.push(
        await finish(entryOf(file, index), roleOf(file, index, { layout, catalog }), [source], target, context),
      );
    }
  }
  return objects;
}

/** `ENC[AES256_GCM,` as text, and in base64 at each of its three alignments. */
const CIPHERTEXT = /ENC\[AES256_GCM,|RU5DW0FFUzI1Nl9HQ00s|VOQ1tBRVMyNTZfR0NN|FTkNbQUVTMjU2X0dDT/;

/** A generator that reads an encrypted file makes an object with no `sops` block. */
function roleOfBuilt(value: Value, catalog: Catalog): Role {
  const texts = ['data', 'stringData'].flatMap((field) => Object.values(mapAt(value, [field])));
  const isSealed = texts.some((text) => typeof text === 'string' && CIPHERTEXT.test(text.replaceAll('\n', '')));
  return isSealed ? 'encrypted' : roleOfValue(value, catalog);
}

async function finish(
  written: Entry,
  role: Role,
  sources: readonly Source[],
  { variables }: Target,
  context: Context,
): Promise<BuiltObject> {
  if (role !== 'manifest') return { value: mapAt(written.value, []), role, unresolved: [], sources };
  const { entry, findings } = await judgeObject(written, context, variables);
  const needed = findings.flatMap((finding) =>
    finding.code === 'variable' ? suspectTexts(finding, entry.value).flatMap(variablesIn) : [],
  );
  const { value, unresolved } =
    variables && takesVariables(entry.value)
      ? finishVariables(entry.value ?? null)
      : { value: entry.value, unresolved: [...new Set(needed)] };
  return { value: mapAt(value, []), role, unresolved, sources };
}
