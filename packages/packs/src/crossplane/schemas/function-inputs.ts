import type { Schema } from '@formwork/schemas';
import {
  anyValue,
  enumOf,
  integer,
  list,
  mapOf,
  object,
  required,
  resource,
  string,
  stringMap,
  strings,
} from '../../kit/build-schema.ts';

const ttl = string('How long Crossplane may reuse the answer, such as 5m. By default, one minute.');

export const templateInputSchema: Schema = resource(
  'Composes resources from a Go template, as the input of function-go-templating.',
  {
    source: enumOf('Where the template is.', ['Inline', 'FileSystem', 'Environment']),
    inline: object('A template written here.', {
      template: string("Go template text that yields YAML documents. Sprig's functions are at hand."),
      templates: strings('Several texts, which are joined into one.'),
    }),
    fileSystem: object("Templates in the function's container.", { dirPath: string('The folder that holds them.') }),
    environment: object('A template in the environment.', { key: string('The key that holds it.') }),
    delims: object('Other marks than {{ and }}. Give both, or neither counts.', {
      left: string('Opens an action.'),
      right: string('Closes an action.'),
    }),
    options: strings("Options of Go's templates, such as missingkey=error."),
    ttl,
  },
);

export const autoReadyInputSchema: Schema = resource(
  'Says when composed resources count as ready, as the input of function-auto-ready.',
  {
    celHealthCheckCustomization: stringMap('A CEL expression for each kind that needs a check of its own.'),
    celHealthCheckCustomizationFrom: string("The path of such expressions in the pipeline's context."),
    ttl,
  },
);

const label = object('', {
  key: required(string("The label's name.")),
  type: enumOf('Where its value comes from. By default, the composite.', ['FromCompositeFieldPath', 'Value']),
  valueFromFieldPath: string('The field of the composite that holds the value.'),
  fromFieldPathPolicy: enumOf('Optional drops this label while that field is unset.', ['Optional', 'Required']),
  value: string('A fixed value.'),
});

const source = object('', {
  type: enumOf('By name, the default, or by labels.', ['Reference', 'Selector']),
  ref: object('One EnvironmentConfig.', { name: required(string('Its name.')) }),
  selector: object('The EnvironmentConfigs that have some labels.', {
    matchLabels: list('They must have all of these.', label),
    mode: enumOf('Single, the default, fails unless exactly one is found.', ['Single', 'Multiple']),
    minMatch: integer('With Multiple: fail on fewer than this.', { minimum: 0 }),
    maxMatch: integer('With Multiple: take no more than this.', { minimum: 0 }),
    sortByFieldPath: string('With Multiple: the field that orders them. By default, metadata.name.'),
  }),
  toFieldPath: string('Where its data goes in the environment. By default, at the top.'),
});

export const environmentInputSchema: Schema = resource(
  'Loads EnvironmentConfigs for later steps, as the input of function-environment-configs.',
  {
    spec: object('What to load.', {
      environmentConfigs: list('Merged in order, so that a later value wins.', source),
      defaultData: mapOf('Values that hold unless an EnvironmentConfig sets them.', anyValue('')),
      policy: object('What to do when a named one is missing.', {
        resolution: enumOf('Required, the default, fails the step.', ['Required', 'Optional']),
      }),
    }),
  },
);
