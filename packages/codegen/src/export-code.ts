import { type ParsedFile, parseFile, positionAt, toYaml, type ValueMap } from '@formwork/document';
import { builtInDefinitions, identify, type KindDefinition, type KindKey, kindId, type Pack } from '@formwork/schemas';
import { jsonnet, jsonnetLibs } from './jsonnet/program.ts';
import type { Language } from './languages.ts';
import { describeObject } from './program/model.ts';
import { ExportRefusal, type ExportSource, readProgram } from './program/read-program.ts';
import { pulumiGo } from './pulumi/go.ts';
import { pulumiPython } from './pulumi/python.ts';
import { pulumiTypeScript } from './pulumi/typescript.ts';
import { pulumiYaml } from './pulumi/yaml.ts';
import { terraform } from './terraform.ts';
import type { Writer } from './writer.ts';

export type { ExportSource };

/** The notes also stand at the top of the code. */
export type ExportResult = { readonly code: string; readonly notes: readonly string[] } | { readonly refusal: string };

const WRITERS: Readonly<Record<Language, Writer>> = {
  'pulumi-typescript': pulumiTypeScript,
  'pulumi-python': pulumiPython,
  'pulumi-go': pulumiGo,
  'pulumi-yaml': pulumiYaml,
  jsonnet,
  'jsonnet-libs': jsonnetLibs,
  terraform,
};

/** The source for an object that no file holds as it is, such as one that a target builds. */
export function sourceOfObject(object: ValueMap, leftOut?: string): ExportSource {
  const identity = identify(object);
  return {
    label: identity ? describeObject(identity) : 'An object',
    file: parseFile(toYaml(object)),
    index: 0,
    leftOut,
  };
}

/** The source for a document of a file. */
export function sourceOfDocument(fileName: string, file: ParsedFile, index: number, leftOut?: string): ExportSource {
  const { start = 0, content } = file.documents[index] ?? {};
  const { line } = positionAt(file, start + (content?.problems[0]?.range.start ?? 0));
  return { label: `${fileName}:${line}`, file, index, leftOut };
}

/** One file of code that gives back the documents' objects, or the reason why the language cannot. */
export async function exportCode(
  sources: readonly ExportSource[],
  language: Language,
  packs: readonly Pack[],
): Promise<ExportResult> {
  const writer = WRITERS[language];
  try {
    const program = readProgram(sources, packs, writer);
    const code = await writer.write(program, { definitionOf: (key) => builtInDefinition(key, packs) });
    return { code, notes: [...program.notes] };
  } catch (error) {
    if (error instanceof ExportRefusal) return { refusal: error.message };
    throw error;
  }
}

async function builtInDefinition(key: KindKey, packs: readonly Pack[]): Promise<KindDefinition | undefined> {
  const loaded = await Promise.all(packs.map(({ lazyKinds }) => lazyKinds?.load(key, { helpText: false })));
  return loaded.find(Boolean) ?? builtInDefinitions(packs).find((each) => kindId(each) === kindId(key));
}
