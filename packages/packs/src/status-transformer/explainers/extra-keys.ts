import { stringAt, type Value, valueAt } from '@formwork/document';
import { identify, type ResourceIdentity, sameKind } from '@formwork/schemas';
import { compileExpression } from '../../kit/compile-expression.ts';
import { walk, walkStrings } from '../../kit/walk.ts';
import { EXTRA_PREFIX } from '../vocabulary.ts';

const NAMES_INTO = /extra-resource\\?\.([\w-]+)/;

/** Undefined for an object that no matcher asks for as an extra resource. `hasKey` says that it could be another kind of resource. */
type ExtraKeyOf = (identity: ResourceIdentity, hasKey: boolean) => string | undefined;

/**
 * An extra resource's key holds the `into` of the step that fetched it, which the object does not tell. That comes from
 * the Composition or, without such a step, from the matchers' own names.
 */
export function extraKeys(input: Value | undefined, composition: Value | undefined): ExtraKeyOf {
  const patterns = walk(input, 'statusConditionHooks.*.matchers.*')
    .filter(({ value }) => valueAt(value, ['includeExtraResources']) === true)
    .flatMap(({ value }) => walkStrings(value, 'resources.*.name'))
    .map(({ value }) => ({ source: value, expression: compileExpression(value) }));
  const guessed = patterns.flatMap(({ source }) => NAMES_INTO.exec(source)?.[1] ?? []);
  const requests = walk(composition, 'spec.pipeline.*.input.spec.extraResources.*');

  return (identity, hasKey) => {
    const fetched = requests.flatMap(({ value }) => {
      const kind = identify(value);
      return (kind && sameKind(kind, identity) && stringAt(value, ['into'])) || [];
    });
    const { group, kind, namespace = '', name = '' } = identity;
    const keys = (fetched.length > 0 ? fetched : [kind, ...guessed]).map(
      (into) => EXTRA_PREFIX + [into, group, kind, namespace, name].join('.'),
    );
    // What has a key of its own is taken for an extra resource only where a pattern names it outright.
    const asking = patterns.filter(({ source }) => !hasKey || (NAMES_INTO.test(source) && source.includes(kind)));
    const asked = keys.find((key) => asking.some(({ expression }) => 'match' in expression && expression.match(key)));
    return asked ?? (fetched.length > 0 && !hasKey ? keys[0] : undefined);
  };
}
