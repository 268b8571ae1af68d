import {
  BUCKET_CRD,
  bucket,
  combine,
  copy,
  KEEP_DAYS,
  patched,
  patchStep,
  pipeline,
  REGION,
  step,
  XRD,
} from './compositions.ts';

const through = (from, to, transforms) => patched(copy(from, to, `transforms: [${transforms}]`));
const format = (text) => `{type: string, string: {type: Format, fmt: "${text}"}}`;
const toType = (type) => `{type: convert, convert: {toType: ${type}}}`;
const reads = (path) => patched(copy(path, 'metadata.annotations.a'));
const writes = (path) => patched(copy('spec.region', path));
const withSet = (name, patch = copy('spec.region', REGION)) =>
  pipeline(
    patchStep(
      bucket(`{type: PatchSet, patchSetName: ${name}}`, 'forProvider: {}'),
      `patchSets: [{name: place, patches: [${patch}]}]`,
    ),
  );
const baseless = (patches = '') => patchStep(`{name: bucket, patches: [${patches}]}`, '', 'again');
const goInput = (fields) =>
  pipeline(step('go', `{apiVersion: gotemplating.fn.crossplane.io/v1beta1, kind: GoTemplate, ${fields}}`));
const template = (text, more = '') => goInput(`source: Inline, inline: {template: ${JSON.stringify(text)}}, ${more}`);
const environment = (source) =>
  pipeline(
    step(
      'env',
      `{apiVersion: environmentconfigs.fn.crossplane.io/v1beta1, kind: Input, spec: {environmentConfigs: [${source}]}}`,
    ),
  );

const CASES = {
  'patch-settings': {
    breaks: [
      [patched(`{toFieldPath: ${REGION}}`), 'fromFieldPath'],
      [patched('{type: PatchSet}'), 'patchSetName'],
      [patched(`{type: CombineFromComposite, toFieldPath: ${REGION}}`), 'combine'],
      [through('spec.region', REGION, '{type: map}'), 'map'],
      [through('spec.days', KEEP_DAYS, '{type: math, math: {type: ClampMax, multiply: 2}}'), 'clampMax'],
      [through('spec.region', REGION, '{type: string, string: {type: TrimPrefix}}'), 'trim'],
      [patched('', undefined, 'readinessChecks: [{type: MatchTrue}]'), 'fieldPath'],
      [patched('', undefined, 'connectionDetails: [{name: a, type: FromValue}]'), 'value'],
      [pipeline(patchStep('')), 'resources'],
    ],
    passes: [pipeline(patchStep('', `environment: {patches: [${copy('spec.region', 'any.thing')}]}`))],
  },
  'patch-set': { breaks: [[withSet('places'), 'patchSetName']], passes: [withSet('place')] },
  'path-syntax': {
    breaks: ['spec..region', '.spec', 'spec.zones[0', 'spec.zones[]', 'spec.[a]'].map((path) => [
      reads(path),
      'fromFieldPath',
    ]),
    passes: ['spec.tags["a.b"]', 'spec.tags[a.b/c]', 'spec[region]', 'spec.zones[2]'].map(reads),
  },
  'transform-regex': {
    breaks: [
      [through('spec.region', REGION, '{type: string, string: {type: Regexp, regexp: {match: "(?=a)"}}}'), 'match'],
    ],
    passes: [
      through('spec.region', REGION, '{type: string, string: {type: Regexp, regexp: {match: "(a)", group: 1}}}'),
    ],
  },
  'source-path': {
    breaks: [
      ...['spec.regoin', 'spec.zones.0', 'spec.zones[*]', 'spec.region[0]', 'metadata.labels.a.io/b'].map((path) => [
        reads(path),
        'fromFieldPath',
      ]),
      [patched(combine('%s%s', ['spec.region', 'spec.gone'], REGION)), 'variables[1].fromFieldPath'],
      [patched(copy('status.arn', 'status.arn', 'type: ToCompositeFieldPath')), 'fromFieldPath'],
      [patched('', undefined, 'readinessChecks: [{type: NonEmpty, fieldPath: status.id}]'), 'fieldPath'],
      [withSet('place', copy('spec.gone', REGION)), 'patchSets[0].patches[0].fromFieldPath'],
    ],
    passes: [
      ...['spec.extra.a[0].b', 'metadata.uid', 'spec.claimRef.name', 'spec.environmentConfigRefs[0].name'].map(reads),
      patched(copy('any.thing', REGION, 'type: FromEnvironmentFieldPath')),
    ],
  },
  'target-path': {
    breaks: [
      [writes('spec.forProvider.rules[*].zoen'), 'toFieldPath'],
      [withSet('place', copy('spec.region', 'spec.forProvider.regoin')), 'toFieldPath'],
      [patched('{fromFieldPath: spec.region}'), 'toFieldPath'],
      [patched(copy('status.atProvider.arn', 'status.id', 'type: ToCompositeFieldPath')), 'toFieldPath'],
      [pipeline(patchStep(bucket()), baseless(copy('spec.region', 'spec.gone'))), 'toFieldPath'],
    ],
    passes: ['spec.forProvider.rules[*].zone', 'spec.forProvider.tags[*]', 'metadata.labels[a.io/b]'].map(writes),
  },
  'patch-type': {
    breaks: [
      [writes(KEEP_DAYS), 'toFieldPath'],
      [patched(copy('spec.zones', 'spec.forProvider.rules')), 'toFieldPath'],
      [through('spec.days', KEEP_DAYS, format('%v')), 'toFieldPath'],
      [through('spec.size', KEEP_DAYS, '{type: map, map: {small: 1, large: "9"}}'), 'toFieldPath'],
      [through('spec.size', KEEP_DAYS, '{type: map, map: {small: 1}}'), 'transforms[0]'],
      [through('spec.region', KEEP_DAYS, '{type: math, math: {type: Multiply, multiply: 2}}'), 'transforms[0]'],
      [through('spec.zones', REGION, toType('string')), 'transforms[0]'],
      [through('spec.days', REGION, format('%d')), 'fmt'],
      [patched(combine('%s-%s', ['spec.region'], REGION)), 'fmt'],
    ],
    passes: [
      through('spec.region', KEEP_DAYS, toType('int')),
      through('spec.days', REGION, `${toType('int64')}, ${format('%d')}`),
      through('spec.extra.a', KEEP_DAYS, '{type: math, math: {type: ClampMin, clampMin: 2}}'),
      through('spec.zones', REGION, '{type: string, string: {type: Join, join: {separator: ","}}}'),
      patched(combine('%[2]v-%[1]s 100%%', ['spec.extra.a', 'spec.days'], REGION)),
    ],
  },
  'base-required': {
    breaks: [
      [
        pipeline(
          patchStep(`{name: a, base: {apiVersion: b.io/v1, kind: Bucket}, patches: [${copy('spec.days', KEEP_DAYS)}]}`),
        ),
        REGION,
      ],
    ],
    passes: [
      patched(copy('spec.region', REGION), ''),
      patched(copy('spec.region', REGION), 'forProvider: {region: ""}'),
      patched(copy('spec.extra', 'spec.forProvider'), 'forProvider: {}'),
      patched(copy('spec.days', KEEP_DAYS), 'locked: true, forProvider: {region: eu}'),
      pipeline(patchStep(bucket('', 'forProvider: {}')), baseless(copy('spec.region', REGION))),
      pipeline(patchStep(bucket('', 'forProvider: {}')), step('function-kcl')),
    ],
  },
  'patch-incomplete': {
    breaks: [[writes('spec.secretRef.name'), 'secretRef.namespace']],
    passes: [patched(['name', 'namespace'].map((field) => copy('spec.region', `spec.secretRef.${field}`)))],
  },
  'base-missing': {
    breaks: [
      [pipeline(baseless()), 'resources[0]'],
      [pipeline(patchStep('{name: a, base: {apiVersion: v1}}')), 'base.kind'],
    ],
    passes: [pipeline(step('function-kcl'), baseless())],
  },
  'resource-name': {
    breaks: [
      [pipeline(patchStep([bucket(), bucket()])), 'resources[1].name'],
      [
        pipeline(patchStep(bucket(), 'patchSets: [{name: a, patches: []}, {name: a, patches: []}]')),
        'patchSets[1].name',
      ],
    ],
    passes: [pipeline(patchStep(bucket()), patchStep(bucket(), '', 'again'))],
  },
  'template-syntax': {
    breaks: [
      ...['{{ if .a }}', '{{ end }}', '{{ toYml . }}', '{{ $gone }}', '{{ env "A" }}'].map((text) => [
        template(text),
        'template',
      ]),
      [template('<< if .a >>', 'delims: {left: "<<", right: ">>"}'), 'template'],
      [goInput('source: Inline, inline: {templates: [a, "{{ .b"]}'), 'templates[1]'],
    ],
    passes: [
      template('{{- define "a" }}{{ . | toYaml | nindent 2 }}{{ end -}}{{ include "a" (dict "b" 1.5) }}'),
      template('{{ [[- /* a */ -]] [[ if .a]]b[[ end -]]', 'delims: {left: "[[", right: "]]"}'),
      template('<< if', 'delims: {left: "<<"}'),
      goInput('source: Inline, inline: {templates: ["{{ if .a }}", "{{ end }}"]}'),
    ],
  },
  'template-source': {
    breaks: [
      [goInput('source: Inline'), 'inline'],
      [goInput('inline: {template: a}'), 'source'],
    ],
    passes: [goInput('source: FileSystem, fileSystem: {dirPath: /templates}'), goInput('')],
  },
  'environment-source': {
    breaks: [
      [environment('{selector: {}}'), 'ref'],
      [environment('{type: Selector, selector: {matchLabels: [{key: a, value: b}]}}'), 'valueFromFieldPath'],
    ],
    passes: [environment('{type: Selector, selector: {matchLabels: [{key: a, type: Value, value: b}]}}')],
  },
};

export const COMPOSITION_CASES = Object.fromEntries(
  Object.entries(CASES).map(([name, cases]) => [name, { ...cases, among: [XRD, BUCKET_CRD] }]),
);
