import type { Schema } from '@formwork/schemas';
import {
  boolean,
  enumOf,
  int64,
  integer,
  list,
  object,
  openObject,
  type Properties,
  string,
  stringMap,
  strings,
} from '../kit/build-schema.ts';

const kindFields: Properties = {
  group: string('The API group, such as apps.'),
  version: string(''),
  kind: string(''),
};

const objectFields: Properties = { ...kindFields, name: string(''), namespace: string('') };

const selector = (description: string): Schema =>
  object(description, {
    ...objectFields,
    name: string('A name, or a regular expression for the whole name.'),
    labelSelector: string('As kubectl takes it, such as tier=web.'),
    annotationSelector: string('The same, for annotations.'),
  });

const patches = (description: string): Schema =>
  list(
    description,
    object('', {
      path: string('A file with a strategic merge patch or a JSON patch.'),
      patch: string('The patch itself, in place of a file.'),
      target: selector('The objects to patch. Without it, a strategic merge patch goes to the object that it names.'),
      options: object(
        '',
        {
          allowNameChange: boolean("Lets the patch change the object's name."),
          allowKindChange: boolean("Lets the patch change the object's kind."),
        },
        { 'x-kubernetes-preserve-unknown-fields': true },
      ),
    }),
  );

const images = (description: string): Schema =>
  list(
    description,
    object('', {
      name: string('The image as the manifests name it, without its tag.'),
      newName: string('Replaces the registry and the name.'),
      newTag: string('Replaces the tag.'),
      tagSuffix: string('Is added to the tag.'),
      digest: string('Pins the image to one build, in place of a tag.'),
    }),
  );

const generatorOptions = (description: string): Schema =>
  object(description, {
    labels: stringMap(''),
    annotations: stringMap(''),
    disableNameSuffixHash: boolean('Keeps the plain name. Pods then do not restart when the content changes.'),
    immutable: boolean('Makes the cluster refuse changes to the content.'),
  });

const generatorFields: Properties = {
  name: string('A hash of the content is added to it, here and wherever it is used.'),
  namespace: string(''),
  behavior: string('create, or merge or replace for one that a base already makes.'),
  literals: strings('Entries as KEY=VALUE.'),
  files: strings("Each file becomes one entry, under the file's name or as KEY=PATH."),
  envs: strings('Files with one KEY=VALUE on each line.'),
  env: string('One such file.'),
  options: generatorOptions(''),
};

const fieldOptions = object('For a part of a string.', {
  delimiter: string('What the string is split at.'),
  index: integer('Which part, counting from 0.'),
  encoding: string(''),
  create: boolean('Adds the field where it is missing.'),
});

const replacement = object('', {
  path: string('A file of replacements, in place of source and targets.'),
  source: object('The field to copy.', {
    ...objectFields,
    fieldPath: string('Such as spec.ports.0.port. The default is metadata.name.'),
    options: fieldOptions,
  }),
  sourceValue: string('A fixed value, in place of a source.'),
  targets: list(
    '',
    object('', {
      select: selector('The objects to write to.'),
      reject: list('Those of them to leave alone.', selector('')),
      fieldPaths: strings('The fields to write.'),
      options: fieldOptions,
    }),
  ),
});

const helmChart = object('', {
  name: string(''),
  repo: string('Without it, the chart is taken from the charts folder.'),
  version: string(''),
  releaseName: string(''),
  namespace: string(''),
  valuesFile: string("Takes the place of the chart's own values."),
  additionalValuesFiles: strings(''),
  valuesInline: openObject('Laid over the files.'),
  valuesMerge: enumOf('How valuesInline meets the file.', ['merge', 'override', 'replace']),
  includeCRDs: boolean(''),
  skipHooks: boolean(''),
  skipTests: boolean(''),
  apiVersions: strings(''),
  kubeVersion: string(''),
  nameTemplate: string(''),
  debug: boolean(''),
  devel: boolean(''),
});

export function kustomizationSchema(kind: string, apiVersion: string, description: string): Schema {
  return object(description, {
    apiVersion: enumOf('', [apiVersion]),
    kind: enumOf('', [kind]),
    metadata: object('', {
      name: string(''),
      namespace: string(''),
      labels: stringMap(''),
      annotations: stringMap(''),
    }),
    resources: strings('The manifests to deploy, and the folders of other kustomizations to build on.'),
    components: strings('Folders of optional parts, each of which may add objects and patch these.'),
    namespace: string('Puts every object in this namespace, whatever it names itself.'),
    namePrefix: string('Goes before every name, and before each reference to one.'),
    nameSuffix: string('Goes after every name, and after each reference to one.'),
    labels: list(
      'Labels for every object.',
      object('', {
        pairs: stringMap(''),
        includeSelectors: boolean("Adds them to selectors too. A live Deployment's selector cannot change."),
        includeTemplates: boolean('Adds them to pod templates too.'),
        fields: list(
          'Further fields that get them.',
          object('', { ...kindFields, path: string(''), create: boolean('') }),
        ),
      }),
    ),
    commonLabels: stringMap('Labels for every object and every selector.'),
    commonAnnotations: stringMap('Annotations for every object.'),
    patches: patches('Changes to the objects of the resources.'),
    images: images('Changes to container images, with no patch.'),
    replicas: list(
      'Changes to replica counts, with no patch.',
      object('', { name: string("The workload's name."), count: int64('') }),
    ),
    replacements: list('Copies a field of one object into others.', replacement),
    configMapGenerator: list('ConfigMaps made from files and values.', object('', generatorFields)),
    secretGenerator: list(
      'Secrets made from files and values.',
      object('', { ...generatorFields, type: string('Opaque, unless set.') }),
    ),
    generatorOptions: generatorOptions('For all the ConfigMaps and Secrets that are made here.'),
    generators: strings('Files that configure plugins which make objects.'),
    transformers: strings('Files that configure plugins which change objects.'),
    validators: strings('Files that configure plugins which check objects.'),
    configurations: strings('Files that tell kustomize where custom kinds keep names, labels and images.'),
    crds: strings('OpenAPI files from which kustomize learns the references of custom kinds.'),
    openapi: stringMap('The schema by which lists are merged: a path, or a built-in version.'),
    helmCharts: list('Charts to render. kustomize needs --enable-helm for them.', helmChart),
    helmGlobals: object('', { chartHome: string('The folder that holds the charts.'), configHome: string('') }),
    sortOptions: object('The order of the output.', {
      order: enumOf('By kind, or as listed.', ['legacy', 'fifo']),
      legacySortOptions: object('', {
        orderFirst: strings('Kinds that come first.'),
        orderLast: strings('Kinds that come last.'),
      }),
    }),
    buildMetadata: list(
      'Marks to add to the output.',
      enumOf('', ['originAnnotations', 'transformerAnnotations', 'managedByLabel']),
    ),
    bases: strings(''),
    imageTags: images(''),
    patchesStrategicMerge: strings(''),
    patchesJson6902: patches(''),
    helmChartInflationGenerator: list('', openObject('')),
    vars: list(
      '',
      object('', {
        name: string(''),
        objref: openObject(''),
        objRef: openObject(''),
        fieldref: openObject(''),
        fieldRef: openObject(''),
      }),
    ),
  });
}
