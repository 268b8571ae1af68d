import { mapAt, type Path, stringAt, stringsAt, type ValueMap, valueAt } from '@formwork/document';
import {
  type ExplainContext,
  type Explanation,
  type FlowNode,
  type Phrase,
  someOf,
  type Tone,
} from '@formwork/schemas';
import { describeDuration, SECOND } from '../../kit/duration.ts';
import { at } from '../../kit/phrases.ts';
import { isSet, numberAt, setFields } from '../../kit/walk.ts';
import { PROGRAM } from '../kinds.ts';
import { GIT_AUTH, gitFieldsIn } from '../stack-fields.ts';

const WORKSPACE = ['workspaceTemplate', 'spec'];

function say(text: string, path: Path, tone?: Tone): Phrase {
  return at(['spec', ...path], text, tone && { tone });
}

/** A phrase about a string field, or none while it is unset. */
function about(spec: ValueMap, path: Path, phrase: (value: string) => string): Phrase[] {
  const value = stringAt(spec, path);
  return value ? [say(phrase(value), path)] : [];
}

/** An address can carry a password before its host, or a token in its query. */
export function withoutCredentials(address: string): string {
  return address.replace(/:\/\/.*@/s, '://').replace(/\?.*/s, '');
}

function gitSource(spec: ValueMap): Omit<FlowNode, 'id'> {
  const repository = stringAt(spec, ['projectRepo']);
  const auth = GIT_AUTH.options.find(({ fields }) => setFields(spec.gitAuth, fields).length > 0);
  return {
    ...(repository
      ? say(withoutCredentials(repository).replace('https://', ''), ['projectRepo'])
      : say('No repository', ['projectRepo'], 'bad')),
    details: [
      ...about(spec, ['branch'], (branch) => `Follows ${branch}`),
      ...about(spec, ['commit'], (commit) => `Stays on ${commit.slice(0, 12)}`),
      ...about(spec, ['repoDir'], (folder) => `Folder ${folder}`),
      ...about(spec, ['gitAuthSecret'], (name) => `Sign-in: Secret ${name}`),
      ...(auth ? [say(`Sign-in: ${auth.label}`, ['gitAuth', ...auth.fields])] : []),
    ],
  };
}

function source(spec: ValueMap, { resource, workspace }: ExplainContext): Omit<FlowNode, 'id'> {
  if (gitFieldsIn(spec).length > 0) return gitSource(spec);
  if (isSet(spec.fluxSource)) {
    const [kind = 'Flux source', name = ''] = ['kind', 'name'].map((part) =>
      stringAt(spec, ['fluxSource', 'sourceRef', part]),
    );
    const folder = about(spec, ['fluxSource', 'dir'], (dir) => `Folder ${dir}`);
    return {
      ...say(`${kind} ${name}`, ['fluxSource', 'sourceRef']),
      details: [say('Fetched by Flux', ['fluxSource']), ...folder],
    };
  }
  if (isSet(spec.programRef)) {
    const name = stringAt(spec, ['programRef', 'name']) ?? '';
    const program = workspace.find(PROGRAM, name, resource.namespace);
    const path = ['program', 'resources'];
    const resources = someOf(Object.keys(mapAt(program?.object, path)), 3);
    const detail = program
      ? { text: resources ? `Manages ${resources}` : 'Has no resources', link: { path, resourceId: program.id } }
      : say('Not in these files', ['programRef', 'name'], 'muted');
    return { ...say(`Program ${name}`, ['programRef', 'name']), details: [detail] };
  }
  const [own] = setFields(valueAt(spec, WORKSPACE), ['local', 'git', 'flux', 'podTemplate']);
  return own ? say('Set by the workspace template', [...WORKSPACE, own]) : say('No source', [], 'warning');
}

function behaviour(spec: ValueMap): Phrase[] {
  const [used, ...unused] = [...gitFieldsIn(spec).slice(0, 1), ...setFields(spec, ['fluxSource', 'programRef'])];
  const seconds = Math.max(numberAt(spec, ['resyncFrequencySeconds']) ?? 0, 60);
  const interval = describeDuration(seconds * SECOND).replace(/^1 (?=\w+$)/, '');
  const sentences = unused.map((field) =>
    say(`${field} is not used, because ${used} comes first.`, [field], 'warning'),
  );
  if (isSet(spec.branch)) {
    sentences.push(
      say(`It runs when this Stack changes, and on a new commit. It looks for one every ${interval}.`, ['branch']),
    );
  } else {
    const trigger = used === 'fluxSource' || used === 'programRef' ? 'this Stack or its source' : 'this Stack';
    sentences.push(say(`It runs when ${trigger} changes.`, used ? [used] : []));
  }
  if (spec.continueResyncOnCommitMatch === true) {
    sentences.push(say(`It also runs every ${interval} when nothing has changed.`, ['continueResyncOnCommitMatch']));
  }
  const destroys = spec.destroyOnFinalize === true && spec.preview !== true;
  const deletion = destroys ? 'destroys its cloud resources' : 'leaves its cloud resources in place';
  return [
    ...sentences,
    say(`Deleting this Stack ${deletion}.`, ['destroyOnFinalize'], destroys ? 'warning' : undefined),
  ];
}

export function explainSource(context: ExplainContext): Explanation[] {
  const spec = mapAt(context.resource.object, ['spec']);
  const targets = stringsAt(spec, ['targets']).length;
  const backend = stringAt(spec, ['backend']);
  const nodes: FlowNode[] = [
    { id: 'source', ...source(spec, context) },
    {
      id: 'run',
      ...say(spec.preview === true ? 'pulumi preview' : 'pulumi up', ['preview']),
      code: true,
      details: [
        say(`As ServiceAccount ${stringAt(spec, ['serviceAccountName']) || 'default'}`, ['serviceAccountName']),
        ...about(spec, [...WORKSPACE, 'image'], (image) => `Image ${image}`),
        ...(spec.refresh === true ? [say('Refreshes first', ['refresh'])] : []),
        ...(targets > 0
          ? [say(`Only ${targets} targeted ${targets === 1 ? 'resource' : 'resources'}`, ['targets'])]
          : []),
      ],
    },
    {
      id: 'stack',
      ...say(`Stack ${stringAt(spec, ['stack']) ?? ''}`.trim(), ['stack']),
      details: [
        say(`State in ${backend ? withoutCredentials(backend) : 'Pulumi Cloud'}`, ['backend']),
        ...about(spec, ['secretsProvider'], (provider) => `Secrets encrypted by ${withoutCredentials(provider)}`),
      ],
    },
  ];
  const edges = [
    { from: 'source', to: 'run' },
    { from: 'run', to: 'stack' },
  ];
  return [
    {
      id: 'stack-source',
      title: 'What this Stack runs',
      blocks: [
        { type: 'flow', nodes, edges },
        { type: 'sentences', sentences: behaviour(spec) },
      ],
    },
  ];
}
