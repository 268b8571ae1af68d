import { type CelType, type CelValue, celList, objectType } from '@bufbuild/cel';
import { create, createFileRegistry, type DescMessage } from '@bufbuild/protobuf';
import { type ReflectMessage, reflect } from '@bufbuild/protobuf/reflect';
import { FileDescriptorProtoSchema } from '@bufbuild/protobuf/wkt';

/** A type that rules can only pass to functions, such as a URL. */
export interface OpaqueType<T> {
  readonly type: CelType;
  readonly description: DescMessage;
  wrap(content: T): CelValue;
  holds(value: CelValue): boolean;
  /** Throws on a value of another type. */
  unwrap(value: CelValue): T;
}

const identities = new WeakMap<object, () => CelValue>();

/** What `==` compares in place of an opaque value. Undefined for any other value. */
export function identityOf(value: CelValue): CelValue | undefined {
  return typeof value === 'object' && value !== null ? identities.get(value)?.() : undefined;
}

/**
 * The library allows only protobuf messages as new types, so each value is an empty message, with its content in a
 * WeakMap.
 */
export function opaqueType<T>(fullName: string, identify: (content: T) => CelValue): OpaqueType<T> {
  const [name, packageName] = fullName.split('.').reverse();
  const file = create(FileDescriptorProtoSchema, { name: fullName, package: packageName, messageType: [{ name }] });
  const description = createFileRegistry(file, () => undefined).getMessage(fullName);
  if (!description) throw new Error(`${fullName} is no valid type name`);
  const contents = new WeakMap<object, { readonly content: T }>();
  const find = (value: CelValue) => (typeof value === 'object' && value !== null ? contents.get(value) : undefined);
  return {
    type: objectType(description),
    description,
    wrap(content) {
      const value: ReflectMessage = reflect(description);
      contents.set(value, { content });
      identities.set(value, () => identify(content));
      return value;
    },
    holds: (value) => find(value) !== undefined,
    unwrap(value) {
      const found = find(value);
      if (!found) throw new Error(`found no matching overload: expected ${fullName}`);
      return found.content;
    },
  };
}

/** CEL's optional. An empty one holds `undefined`. */
export const optional = opaqueType<CelValue | undefined>('optional_type', (held) =>
  celList(held === undefined ? [] : [held]),
);
