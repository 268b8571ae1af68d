import { applyEdits, parseFile, toYaml, withValueAt } from '@formwork/document';
import { identify } from '@formwork/schemas';
import { referencesOf, secretPaths } from '@formwork/schemas/fields';
import { describe, expect, test } from 'vitest';
import { packs } from '../../src/index.ts';
import { stackCrd } from '../../src/pulumi/schemas/stack.ts';
import { findingsOf, findingsOfText } from '../all-packs/support/inspect.ts';
import { testRules } from '../all-packs/support/rule-cases.ts';
import { FLUX, git, HASH, inline, LITERAL, program, secret, stack, waits } from './objects.ts';

const auth = (modes, address?) => git(`branch: main, gitAuth: {${modes}}`, address);
const from = (address) => git('branch: main', address);
const variable = (ref) => inline(`envRefs: {A: ${ref}}`);
const mounted = (name) => inline(`secretsRef: {a: ${secret(`name: ${name}`)}}`);
const configured = (name) => inline(`configRef: {a: {name: ${name}, key: k}}`);
const within = (duration) =>
  inline(`prerequisites: [{name: b, requirement: {succeededWithinDuration: "${duration}"}}]`);
const setting = (fields) => program(`configuration: {a: {${fields}}}`);
const TOKEN = `accessToken: ${secret()}`;
const SSH = `sshAuth: {sshPrivateKey: ${secret()}}`;
const BASIC = `basicAuth: {userName: ${secret()}, password: ${secret()}}`;
const ENV = '{type: Env, env: {name: A}}';

testRules('pulumi', {
  'many-sources': {
    breaks: [
      [inline(FLUX), 'spec'],
      [git(`branch: main, ${FLUX}`), 'spec'],
    ],
    passes: [inline('')],
  },
  'no-source': {
    breaks: [
      [stack(''), 'spec'],
      [stack('workspaceTemplate: {spec: {image: a}}'), 'spec'],
    ],
    passes: [
      stack('workspaceTemplate: {spec: {local: {dir: /app}}}'),
      stack('workspaceTemplate: {spec: {git: {url: a}}}'),
    ],
  },
  'git-needs-repo': {
    breaks: [
      [stack(`commit: ${HASH}`), 'commit'],
      [stack(`${FLUX}, repoDir: a`), 'repoDir'],
      [inline('shallow: true'), 'shallow'],
      [inline('branch: ""'), 'branch'],
      [inline('projectRepo: ""'), 'projectRepo'],
      [stack('projectRepo: "", branch: main'), 'branch'],
    ],
    passes: [git('branch: main, repoDir: ""')],
    beside: ['pulumi/many-sources'],
  },
  'commit-xor-branch': {
    breaks: [
      [git(''), 'branch'],
      [git(`branch: a, commit: ${HASH}`), 'commit'],
    ],
    passes: [git('branch: a, commit: ""')],
  },
  'commit-full-hash': {
    breaks: [
      [git('commit: ab12ab1'), 'commit'],
      [git(`commit: ${HASH}0`), 'commit'],
    ],
    passes: [git(`commit: ${HASH.toUpperCase()}`)],
  },
  'repo-url': {
    breaks: [
      'http://h/a/b',
      'git://h/a/b',
      'file:///a/b',
      'h.com/a/b',
      'https://h/a.git',
      'https://h/a/',
      'git@h:a.git',
      'h:a.git',
    ].map((address) => [from(address), 'projectRepo']),
    passes: [
      'https://u:p@h:8443/a/b/c.git',
      'ssh://git@h:22/a/b',
      'git@h:a/b.git',
      'host:owner/repo.git',
      'https://h/a.git/',
    ].map(from),
  },
  'not-blank': {
    breaks: [
      [stack('programRef: {name: ""}'), 'programRef.name'],
      [variable(secret('name: ""')), 'secret.name'],
    ],
    passes: [variable(secret('name: a, namespace: ""')), variable('{type: Literal, literal: {value: ""}}')],
  },
  'gitauth-mode': {
    breaks: [
      [auth(''), 'gitAuth'],
      [auth(`${BASIC}, ${TOKEN}`), 'gitAuth'],
    ],
    passes: [auth(BASIC)],
  },
  'gitauth-many': { breaks: [[auth(`${SSH}, ${TOKEN}`), 'gitAuth']], passes: [auth(SSH)] },
  'gitauth-secret-only': {
    breaks: [
      [auth(`accessToken: ${ENV}`), 'accessToken.type'],
      [auth(`sshAuth: {sshPrivateKey: ${secret()}, password: ${LITERAL}}`), 'password.type'],
      [auth(`githubApp: {appID: ${LITERAL}, installationID: ${secret()}, privateKey: ${secret()}}`), 'appID.type'],
    ],
    passes: [auth(TOKEN)],
  },
  'ref-type': {
    breaks: [
      [variable(ENV), 'A.type'],
      [variable('{type: ""}'), 'A.type'],
      [inline('secretsRef: {a: {type: FS, filesystem: {path: /a}}}'), 'a.type'],
    ],
    passes: [variable(LITERAL)],
  },
  'ref-selector': {
    breaks: [
      [variable('{type: Literal}'), 'A.literal'],
      [auth('sshAuth: {sshPrivateKey: {type: Secret}}'), 'Key.secret'],
    ],
    passes: [variable('{type: Literal, literal: {value: ""}}')],
  },
  'ref-extra-selector': {
    breaks: [[variable('{type: Literal, literal: {value: a}, env: {name: A}}'), 'A.env']],
    passes: [variable(secret())],
  },
  'ref-namespace': {
    breaks: [[auth(`accessToken: ${secret('name: a, namespace: other')}`), 'secret.namespace']],
    passes: [
      variable(secret('name: a, namespace: apps')),
      { ...variable(secret('name: a, namespace: other')), metadata: { name: 'anywhere' } },
    ],
    beside: ['pulumi/deprecated-field'],
  },
  'mounted-name': {
    breaks: [mounted('a.b'), mounted('a'.repeat(57)), configured('a.b'), configured('a'.repeat(54))].map((o) => [
      o,
      'name',
    ]),
    passes: [mounted('a'.repeat(56)), configured('a'.repeat(53)), variable(secret('name: a.b'))],
  },
  'deprecated-field': {
    breaks: [
      [inline('accessTokenSecret: a'), 'accessTokenSecret'],
      [inline('envs: [a]'), 'envs'],
      [inline('envSecrets: [a]'), 'envSecrets'],
      [inline('secrets: {a: b}'), 'secrets'],
      [git('branch: a, gitAuthSecret: a'), 'gitAuthSecret'],
      [variable(secret('name: a, namespace: apps')), 'namespace'],
    ],
    passes: [inline('envs: [], accessTokenSecret: ""')],
  },
  'ignored-field': {
    breaks: [
      [inline('retryOnUpdateConflict: true'), 'Conflict'],
      [inline('expectNoRefreshChanges: true'), 'Changes'],
    ],
    passes: [inline('refresh: true')],
  },
  'resync-minimum': {
    breaks: [59, -1].map((seconds) => [git(`branch: a, resyncFrequencySeconds: ${seconds}`), 'Seconds']),
    passes: [0, 60].map((seconds) => git(`branch: a, resyncFrequencySeconds: ${seconds}`)),
  },
  'resync-unused': {
    breaks: [[git(`commit: ${HASH}, resyncFrequencySeconds: 90`), 'Seconds']],
    passes: [
      inline('resyncFrequencySeconds: 90, continueResyncOnCommitMatch: true'),
      inline('resyncFrequencySeconds: 0'),
    ],
  },
  'destroy-unused': {
    breaks: [[inline('preview: true, destroyOnFinalize: true'), 'destroyOnFinalize']],
    passes: [inline('preview: true, destroyOnFinalize: false')],
  },
  'config-map': {
    breaks: ['[a]', 'text', '5'].map((config) => [inline(`config: ${config}`), 'config']),
    passes: [inline('config: {a: [1, {b: 2}]}')],
  },
  'prerequisite-self': { breaks: [[waits('a', 'b', 'a'), 'prerequisites[1].name']], passes: [waits('a', 'b')] },
  'prerequisite-duration': {
    breaks: [
      [within('2d'), 'Duration'],
      [within('60'), 'Duration'],
    ],
    passes: [within('1.5h')],
  },
  'program-config': {
    breaks: [
      [setting(''), 'configuration.a'],
      [setting('type: Number, default: "1"'), 'a.default'],
      [setting('type: List<String>, default: [a, 1]'), 'a.default'],
    ],
    passes: [setting('default: 0'), setting('type: String'), setting('type: List<Number>, default: [1.5]')],
  },
  'program-get': {
    breaks: [[program('resources: {a: {type: t, get: {id: i}, properties: {b: 1}}}'), 'a.properties']],
    passes: [program('resources: {a: {type: t, get: {id: i}, properties: {}}}')],
  },
});

describe('with the schema of version 1 of the operator', () => {
  const fields = ['spec', 'versions', 0, 'schema', 'openAPIV3Schema', 'properties', 'spec', 'properties'];
  const { workspaceTemplate, ...older } = fields.reduce((value, key) => value[key], stackCrd);
  const codesOf = async (object) =>
    (await findingsOf([withValueAt(stackCrd, fields, older), object]))
      .filter(({ source }) => source === 'operator')
      .map(({ code }) => code);

  test.each([
    variable(ENV),
    auth(`accessToken: ${LITERAL}`),
    git(`branch: a, commit: ${HASH}`),
    mounted('a.b'),
    inline('retryOnUpdateConflict: true'),
  ])('a rule of version 2 is lifted (%#)', async (object) => {
    expect(await codesOf(object)).toEqual([]);
  });

  test('the rules of both versions stay, and an SSH address needs a key', async () => {
    expect(await codesOf(variable('{type: Vault}'))).toEqual(['pulumi/ref-type']);
    expect(await codesOf(git(''))).toEqual(['pulumi/commit-xor-branch']);
    expect(await codesOf(from('git@h:a/b'))).toEqual(['pulumi/gitauth-mode']);
  });
});

describe('prerequisite cycles', () => {
  const cyclesIn = async (objects) =>
    (await findingsOf(objects)).filter(({ code }) => code === 'pulumi/prerequisite-self');

  test('are reference errors on the Stacks of the cycle alone', async () => {
    const found = await cyclesIn([waits('a', 'x', 'b'), waits('b', 'c'), waits('c', 'a'), waits('d', 'a'), waits('x')]);
    expect(found.map(({ source, severity, path, message }) => [source, severity, path[2], message[0]])).toEqual([
      ['reference', 'error', 1, 'b'],
      ['reference', 'error', 0, 'c'],
      ['reference', 'error', 0, 'a'],
    ]);
  });

  test('are not a diamond, or Stacks of two namespaces', async () => {
    expect(await cyclesIn([waits('a', 'b', 'c'), waits('b', 'd'), waits('c', 'd'), waits('d')])).toEqual([]);
    expect(
      await cyclesIn([waits('a', 'b'), { ...waits('b', 'a'), metadata: { name: 'b', namespace: 'other' } }]),
    ).toEqual([]);
  });

  test('are found in a ring of thousands', async () => {
    const ring = Array.from({ length: 3000 }, (_, i) => waits(`s${i}`, `s${(i + 1) % 3000}`));
    expect(await cyclesIn(ring)).toHaveLength(3000);
  });
});

test('the quick fix for accessTokenSecret leaves a Stack with no warning', async () => {
  const text = toYaml(inline('accessTokenSecret: cloud'));
  const { quickFix } = (await findingsOfText(text)).find(({ code }) => code === 'pulumi/deprecated-field');
  const { file } = applyEdits(parseFile(text), 0, quickFix.edits);
  expect(file.documents[0].content.value).toEqual(
    inline('envRefs: {PULUMI_ACCESS_TOKEN: {type: Secret, secret: {name: cloud, key: accessToken}}}'),
  );
});

test('literals under secretsRef and gitAuth, and inline secrets, are Secret values', () => {
  const object = git(
    `envRefs: {A: ${LITERAL}}, secretsRef: {b: ${LITERAL}}, secrets: {c: d}, gitAuth: {basicAuth: {password: ${LITERAL}}}`,
  );
  expect(secretPaths(object, packs).map((path) => path.slice(1).join('.'))).toEqual([
    'secretsRef.b.literal.value',
    'secrets.c',
    'gitAuth.basicAuth.password.literal.value',
  ]);
});

test('a Stack names its source, account, prerequisites, Secrets and ConfigMaps', () => {
  const object = inline(`${FLUX}, serviceAccountName: sa, prerequisites: [{name: net}], envRefs: {A: ${secret()}},
    configRef: {a: {name: cm, key: j}}, accessTokenSecret: cloud, envs: [all]`);
  const references = referencesOf({ ...identify(object), id: '', object }, packs);
  expect(references.map(({ target, name, keys }) => [target.namespace, target.kind, name, ...keys].join(' '))).toEqual([
    'apps Program p',
    'apps OCIRepository infra',
    'apps ServiceAccount sa',
    'apps Stack net',
    'apps Secret creds k',
    'apps ConfigMap cm j',
    'apps Secret cloud accessToken',
    'apps ConfigMap all',
  ]);
});

test.each([
  [{ username: 'a' }, true],
  [{ token: 'a' }, true],
  [{ username: 'a', password: 'b' }, false],
  [{ sshPrivateKey: 'a' }, false],
])('a gitAuthSecret that holds %j lacks a way to sign in: %s', async (stringData, lacks) => {
  const login = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login', namespace: 'apps' }, stringData };
  const findings = await findingsOf([git('branch: main, gitAuthSecret: login'), login]);
  expect(findings.some(({ code }) => code === 'pulumi/git-secret-keys')).toBe(lacks);
});
