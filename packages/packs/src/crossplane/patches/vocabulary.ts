/** What a patch reads or writes. `secret` is the name and namespace of the connection Secret. */
export type Side = 'composite' | 'composed' | 'environment' | 'secret';
export type Route = readonly [from: Side, to: Side];

export const DEFAULT_PATCH_TYPE = 'FromCompositeFieldPath';

/** What each type of patch connects, by the owner of its list. */
export const PATCH_ROUTES = {
  composed: new Map<string, Route>([
    [DEFAULT_PATCH_TYPE, ['composite', 'composed']],
    ['ToCompositeFieldPath', ['composed', 'composite']],
    ['CombineFromComposite', ['composite', 'composed']],
    ['CombineToComposite', ['composed', 'composite']],
    ['FromEnvironmentFieldPath', ['environment', 'composed']],
    ['ToEnvironmentFieldPath', ['composed', 'environment']],
    ['CombineFromEnvironment', ['environment', 'composed']],
    ['CombineToEnvironment', ['composed', 'environment']],
  ]),
  environment: new Map<string, Route>([
    [DEFAULT_PATCH_TYPE, ['composite', 'environment']],
    ['ToCompositeFieldPath', ['environment', 'composite']],
    ['CombineFromComposite', ['composite', 'environment']],
    ['CombineToComposite', ['environment', 'composite']],
    ['FromEnvironmentFieldPath', ['environment', 'composite']],
    ['ToEnvironmentFieldPath', ['composite', 'environment']],
  ]),
  secret: new Map<string, Route>([
    [DEFAULT_PATCH_TYPE, ['composite', 'secret']],
    ['CombineFromComposite', ['composite', 'secret']],
  ]),
} as const;

export interface Merge {
  /** A value that is there stays, unless it is empty. */
  readonly keeps: boolean;
  readonly appends: boolean;
}

/** Each `policy.toFieldPath` but Replace. The last two are older names. */
export const MERGE_POLICIES: ReadonlyMap<string, Merge> = new Map([
  ['MergeObjects', { keeps: true, appends: false }],
  ['MergeObjectsAppendArrays', { keeps: true, appends: true }],
  ['ForceMergeObjects', { keeps: false, appends: false }],
  ['ForceMergeObjectsAppendArrays', { keeps: false, appends: true }],
  ['MergeObject', { keeps: true, appends: false }],
  ['AppendArray', { keeps: false, appends: true }],
]);

/** The types that a convert transform can read, by its `toType` and `format`. A type always converts to itself. */
export const CONVERSIONS: ReadonlyMap<string, readonly string[]> = new Map([
  ['string none', ['int64', 'float64', 'bool']],
  ['int64 none', ['string', 'float64', 'bool']],
  ['float64 none', ['string', 'int64', 'bool']],
  ['bool none', ['string', 'int64', 'float64']],
  ['float64 quantity', ['string']],
  ['object json', ['string']],
  ['array json', ['string']],
]);
