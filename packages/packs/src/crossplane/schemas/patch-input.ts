import type { Schema } from '@formwork/schemas';
import {
  anyValue,
  enumOf,
  int64,
  integer,
  list,
  mapOf,
  object,
  openObject,
  type Properties,
  required,
  resource,
  string,
} from '../../kit/build-schema.ts';
import { MERGE_POLICIES, PATCH_ROUTES } from '../patches/vocabulary.ts';

// The function applies none of its CRD's defaults. What is required here is what its code demands.

const FORMAT = 'A Go format, in which %v stands for any value.';

const math = object('Calculates with a number.', {
  type: required(enumOf('What to calculate.', ['Multiply', 'ClampMin', 'ClampMax'])),
  multiply: int64('The factor.'),
  clampMin: int64('Smaller numbers are raised to this one.'),
  clampMax: int64('Larger numbers are lowered to this one.'),
});

const match = object('Gives the result of the first pattern that a string fits.', {
  patterns: required(
    list(
      'Tried in order.',
      object('', {
        type: required(enumOf('How to compare.', ['literal', 'regexp'])),
        literal: string('The whole string.'),
        regexp: string('A regular expression, found anywhere in the string.'),
        result: anyValue('The value to give.'),
      }),
      { minItems: 1 },
    ),
  ),
  fallbackValue: anyValue('The value to give when no pattern fits.'),
  fallbackTo: enumOf('Input passes the string on unchanged when no pattern fits.', ['Value', 'Input']),
});

const text = object('Makes a string of the value.', {
  type: required(enumOf('What to do.', ['Format', 'Convert', 'TrimPrefix', 'TrimSuffix', 'Regexp', 'Join', 'Replace'])),
  fmt: string(FORMAT),
  convert: enumOf('The case, encoding or hash to give.', [
    'ToUpper',
    'ToLower',
    'ToBase64',
    'FromBase64',
    'ToJson',
    'ToSha1',
    'ToSha256',
    'ToSha512',
    'ToAdler32',
  ]),
  trim: string('The text to take off, where it is there.'),
  regexp: object('Picks out a part of the string.', {
    match: required(string('A regular expression. The step fails where it finds nothing.', { minLength: 1 })),
    group: integer('The group to keep, counted from 1. By default, all that matched.'),
  }),
  join: object("Joins a list's items.", { separator: string('What goes between them.') }),
  replace: object('Replaces each occurrence of a text.', {
    search: required(string('The text to look for.', { minLength: 1 })),
    replace: string('What takes its place.'),
  }),
});

const transform = object('', {
  type: required(enumOf('How to change the value.', ['map', 'match', 'math', 'string', 'convert'])),
  map: mapOf('The result for each string. The step fails on one that is not listed.', anyValue(''), {
    minProperties: 1,
  }),
  match,
  math,
  string: text,
  convert: object('Changes the type.', {
    toType: required(enumOf('The new type.', ['string', 'int', 'int64', 'bool', 'float64', 'object', 'array'])),
    format: enumOf('How to read a string: quantity for float64, json for an object or array.', [
      'none',
      'quantity',
      'json',
    ]),
  }),
});

function patches(description: string, types: readonly string[], more: Properties = {}): Schema {
  const patch = object('', {
    type: enumOf('Where the value comes from, and where it goes. By default, from the composite.', types),
    ...more,
    fromFieldPath: string('The field to read. A key with dots goes in brackets: metadata.labels[example.com/team].'),
    combine: object('Makes one string of several fields. Nothing is written while one is unset.', {
      variables: required(
        list('The fields, in order.', object('', { fromFieldPath: required(string('The field to read.')) }), {
          minItems: 1,
        }),
      ),
      strategy: required(enumOf('string is the only one.', ['string'])),
      string: required(object('How to join them.', { fmt: string(FORMAT) })),
    }),
    toFieldPath: string('The field to write; by default, the same path. [*] writes to each item of a list.'),
    transforms: list('Changes to the value on its way, in order.', transform),
    policy: object('What to do about a missing source, or a target that has a value.', {
      fromFieldPath: enumOf('Required holds a new resource back until the field is set.', ['Optional', 'Required']),
      toFieldPath: enumOf('Merge keeps the values that are there, and ForceMerge overwrites them.', [
        'Replace',
        ...MERGE_POLICIES.keys(),
      ]),
    }),
  });
  return list(description, patch);
}

const connectionDetail = object('', {
  name: required(string("Its key in the composite's connection Secret.")),
  type: required(enumOf('Where it comes from.', ['FromConnectionSecretKey', 'FromFieldPath', 'FromValue'])),
  fromConnectionSecretKey: string("A key of this resource's own connection Secret."),
  fromFieldPath: string('A field of this resource.'),
  value: string('A fixed value.'),
});

const readinessCheck = object('', {
  type: required(
    enumOf('What to look for. With None the resource is ready once it exists.', [
      'MatchString',
      'MatchInteger',
      'NonEmpty',
      'MatchCondition',
      'MatchTrue',
      'MatchFalse',
      'None',
    ]),
  ),
  fieldPath: string('The field of this resource to look at.'),
  matchString: string('The string that it must hold.'),
  matchInteger: int64('The number that it must hold.'),
  matchCondition: object('The condition that it must have.', {
    type: required(string('Such as Ready.')),
    status: required(string('True, False or Unknown.')),
  }),
});

const name = (description: string): Properties => ({ name: required(string(description, { minLength: 1 })) });
const composedTypes = [...PATCH_ROUTES.composed.keys()];

export const patchInputSchema: Schema = resource(
  'Composes resources from bases and patches, as the input of function-patch-and-transform.',
  {
    resources: list(
      'The resources to compose.',
      object('', {
        ...name('Tells it from the others here. A new name replaces the resource in the cluster.'),
        base: openObject("The resource before any patch. Leave it out to patch an earlier step's of this name."),
        patches: patches('Copies of values to and from it, in order.', [...composedTypes, 'PatchSet'], {
          patchSetName: string('The patch set whose patches go here.'),
        }),
        connectionDetails: list("What it adds to the composite's connection Secret.", connectionDetail),
        readinessChecks: list('All must pass. By default, its Ready condition must be True.', readinessCheck),
      }),
    ),
    patchSets: list(
      'Patches that several resources share.',
      object('', { ...name('What a PatchSet patch calls it.'), patches: patches('In order.', composedTypes) }),
    ),
    environment: object('Runs before any resource is composed.', {
      patches: patches('Copies between the composite and the environment.', [...PATCH_ROUTES.environment.keys()]),
    }),
    writeConnectionSecretToRef: object('Where a Crossplane 2 composite gets its connection Secret.', {
      name: string("By default, the composite's name and -connection."),
      namespace: string("By default, the composite's."),
      patches: patches('Copies from the composite to name or namespace.', [...PATCH_ROUTES.secret.keys()]),
    }),
  },
);
