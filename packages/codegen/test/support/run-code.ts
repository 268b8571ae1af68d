import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { fromJson, isList, isMap, parseFile } from '@formwork/document';
import * as prettier from 'prettier';
import ts from 'typescript';
import { expect, onTestFinished } from 'vitest';
import { goStandIn } from './go-stand-in.ts';
import { pulumiFolder, sdkTypes } from './sdk-types.ts';

// Each runner checks the code with its language's formatter, runs it, and gives what it made:
// the object, and where the language has them, its name and those of its dependencies.
// A secret variable named N is given the value "secret N".

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'formwork-codegen-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const run = async (command, args, env) => {
    const options = { cwd: folder, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
    return (await promisify(execFile)(command, args, options)).stdout;
  };
  return { folder, run, read: (name) => readFileSync(join(folder, name), 'utf8') };
}

const namesIn = (code, pattern) => [...code.matchAll(pattern)].map(([, name]) => name);

async function jsonnet(code, libraryPath) {
  const { run } = folderOf({ 'main.jsonnet': code });
  expect(await run('jsonnetfmt', ['main.jsonnet'])).toBe(code);
  const variables = namesIn(code, /^local \w+ = std.extVar\('(\w+)'\)/gm).flatMap((name) => [
    '-V',
    `${name}=secret ${name}`,
  ]);
  const printed = await run('jsonnet', [...variables, ...(libraryPath ? ['-J', libraryPath] : []), 'main.jsonnet']);
  return JSON.parse(printed).map((object) => ({ object }));
}

/** `terraform_data` is built in, so it can hold each manifest where no provider can be had. */
async function terraform(code) {
  const local = code
    .replace(/^resource "kubernetes_manifest" (.*)\n {2}manifest/gm, 'resource "terraform_data" $1\n  input')
    .replace(/^( {2}depends_on = \[| {4})kubernetes_manifest\./gm, '$1terraform_data.')
    .replace(/^ {2}computed_fields.*/gm, '');
  const { run, read } = folderOf({ 'real/main.tf': code, 'main.tf': local });
  await run('tofu', ['fmt', 'real']);
  expect(read('real/main.tf')).toBe(code);
  const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const variables = namesIn(code, /^variable "(\w+)"/gm).map((name) => [`TF_VAR_${name}`, `secret ${camel(name)}`]);
  await run('tofu', ['apply', '-auto-approve', '-no-color'], Object.fromEntries(variables));
  return fromJson(read('terraform.tfstate')).resources.map(
    ({ name, instances: [{ attributes, dependencies = [] }] }) => ({
      name,
      object: attributes.input.value,
      dependsOn: dependencies.map((other) => other.split('.')[1]),
    }),
  );
}

const UNDER_MOCKS = `
const pulumi = require('@pulumi/pulumi');
const made = [];
pulumi.runtime.setMocks({ call: ({ inputs }) => inputs, newResource: ({ name, inputs }) => {
  made.push({ name, inputs });
  return { id: name, state: inputs };
} }, 'project', 'stack', false);
pulumi.runtime.setAllConfig(JSON.parse(process.argv[2]));
const unwrap = (_, value) => (value && value[pulumi.runtime.specialSigKey] ? value.value : value);
process.on('exit', () => require('node:fs').writeFileSync('made.json', JSON.stringify(made, unwrap)));
require('./index.js');
`;

let earlierProgram: ts.Program | undefined;

async function typeScript(code) {
  expect(await prettier.format(code, { parser: 'typescript' })).toBe(code);
  const { folder, run, read } = folderOf({ 'index.ts': code, 'mocks.js': UNDER_MOCKS, 'package.json': '{}' });
  symlinkSync(join(pulumiFolder(), 'node_modules'), join(folder, 'node_modules'));
  const options = { strict: true, skipLibCheck: true, noUnusedLocals: true, types: [], module: ts.ModuleKind.Node16 };
  earlierProgram = ts.createProgram([join(folder, 'index.ts')], options, undefined, earlierProgram);
  const source = earlierProgram.getSourceFile(join(folder, 'index.ts'));
  const faults = ts.getPreEmitDiagnostics(earlierProgram, source);
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
  earlierProgram.emit(source);
  const config = namesIn(code, /requireSecret\(\s*"(\w+)"/g).map((name) => [`project:${name}`, `secret ${name}`]);
  await run(process.execPath, ['mocks.js', JSON.stringify(Object.fromEntries(config))]);
  return JSON.parse(read('made.json')).map(({ name, inputs }) => ({ name, object: inputs.objs?.[0] ?? inputs }));
}

function objectOf(className, { objs, OtherFields, ...args }) {
  const apiVersion = sdkTypes().classes[className]?.apiVersion;
  return objs?.[0] ?? { ...(apiVersion && { apiVersion, kind: className.split('.')[2] }), ...args, ...OtherFields };
}

async function go(code) {
  const { run } = folderOf({ ...goStandIn(), 'main.go': code });
  expect(await run('gofmt', ['main.go'])).toBe(code);
  const made = JSON.parse(
    await run('go', ['run', '-trimpath', '.'], { GOPROXY: 'off', GOTOOLCHAIN: 'local', GOFLAGS: '' }),
  );
  return made.map(({ Class, Name, Args, DependsOn }) => ({
    name: Name,
    object: objectOf(Class, Args),
    dependsOn: DependsOn,
  }));
}

const PYTHON_STAND_IN = {
  'pulumi.py': `
class Config:
    def require_secret(self, key): return "secret " + key
class ResourceOptions:
    def __init__(self, depends_on=()): self.depends_on = depends_on
`,
  'pulumi_kubernetes.py': `
import atexit, json
made = []
atexit.register(lambda: print(json.dumps(made)))
class Module:
    def __init__(self, path): self.path = path
    def __getattr__(self, name): return Module(self.path + "." + name)
    def __call__(self, resource_name, opts=None, **args):
        made.append(dict(path=self.path, name=resource_name, args=args, dependsOn=list(opts.depends_on if opts else [])))
        return resource_name
def __getattr__(name): return Module(name)
`,
};

/** As the Python SDK does, this renames the fields of a type and leaves the keys of a map alone. */
function fromSnakeCase(value, shape) {
  if (isList(value)) return value.map((item) => fromSnakeCase(item, shape?.list));
  if (!isMap(value)) return value;
  const fields = shape?.fields ?? sdkTypes().structs[shape?.struct];
  const entries = Object.entries(value).map(([key, child]) => {
    const field = fields ? Object.keys(fields).find((name) => name.toLowerCase() === key.replaceAll('_', '')) : key;
    if (field === undefined) throw new Error(`The SDK has no field ${key} in ${shape.struct}.`);
    return [field, fromSnakeCase(child, fields ? fields[field] : shape?.map)];
  });
  return Object.fromEntries(entries);
}

const GENERIC_CLASSES = {
  'apiextensions.CustomResource': {
    fields: { apiVersion: '', kind: '', metadata: { struct: 'meta.v1.ObjectMeta' }, spec: '' },
  },
  'yaml.v2.ConfigGroup': { fields: { objs: '' } },
};

async function python(code) {
  const { run, read } = folderOf({ ...PYTHON_STAND_IN, 'main.py': code, 'formatted.py': code });
  await run('black', ['--quiet', '--fast', '--no-cache', 'formatted.py']);
  expect(read('formatted.py')).toBe(code);
  return JSON.parse(await run('python3', ['main.py'])).map(({ path, name, args, dependsOn }) => {
    const known = GENERIC_CLASSES[path] ?? sdkTypes().classes[path];
    expect(known, path).toBeDefined();
    return { name, object: objectOf(path, fromSnakeCase(args, known)), dependsOn };
  });
}

/** Pulumi YAML's runtime needs the provider, so this reads the program by the rules of its interpolation. */
function pulumiYaml(code) {
  const expand = (text) =>
    text.replace(/\$\$|\$\{(\w*)\}?/g, (_, name) => (name === undefined ? '$' : `secret ${name}`));
  const evaluate = (value) => {
    if (isList(value)) return value.map(evaluate);
    if (isMap(value))
      return Object.fromEntries(Object.entries(value).map(([key, child]) => [expand(key), evaluate(child)]));
    return typeof value === 'string' ? expand(value) : value;
  };
  const [{ content }] = parseFile(code).documents;
  expect(content.problems).toEqual([]);
  return Object.entries(content.value.resources).map(([name, { type, properties = {}, options }]) => {
    const [, apiVersion, kind] = type.replace('core/', '').split(':');
    const args = evaluate(properties);
    const dependsOn = (options?.dependsOn ?? []).map((other) => other.slice(2, -1));
    return { name, object: args.objs?.[0] ?? { apiVersion, kind, ...args }, dependsOn };
  });
}

export const RUNNERS = {
  jsonnet,
  terraform,
  'pulumi-typescript': typeScript,
  'pulumi-python': python,
  'pulumi-go': go,
  'pulumi-yaml': pulumiYaml,
};

/** A language may make its objects in any order. */
export function sorted(objects) {
  const keyOf = ({ apiVersion, kind, metadata }) =>
    JSON.stringify([apiVersion, kind, metadata?.namespace, metadata?.name]);
  return objects.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}
