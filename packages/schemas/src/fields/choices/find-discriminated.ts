import type { Choice, ChoiceOption } from '../../model/hint.ts';
import { labelFor } from '../label-for.ts';
import type { Questioned } from './question-schema.ts';
import { branchesOf } from './schema-constraint.ts';

function enumOf({ schema, refuses }: Questioned, name: string): string[] {
  const inBranches = branchesOf(schema).flatMap((branch) => branch.properties?.[name]?.enum ?? []);
  // Values named by branches are all that there are only if any other is refused.
  const listed = schema.properties?.[name]?.enum ?? (refuses([name, '\0']) ? inBranches : []);
  const values = [...new Set(listed)].filter((value) => typeof value === 'string');
  return values.filter((value) => !refuses([name, value]));
}

function simplified(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

/** The one value of the discriminator that a field belongs to. */
function ownerOf(
  { schema, refuses }: Questioned,
  discriminator: string,
  values: string[],
  field: string,
): string | undefined {
  const allowing = values.filter((value) => !refuses([discriminator, value], [field, true]));
  if (allowing.length === 1) return allowing[0];
  if (allowing.length < values.length) return undefined;
  // Many CRDs demand a branch's field and forget to forbid the others. A `oneOf` or a matching name shows the intent.
  const [value, ...others] = values.filter((each) => refuses([discriminator, each], [field, false]));
  if (!value || others.length > 0) return undefined;
  const inBranch = branchesOf(schema).some(
    (branch) => branch.properties?.[discriminator] && branch.required?.includes(field),
  );
  return inBranch || simplified(field) === simplified(value) ? value : undefined;
}

/** The choice that a field such as `type` makes among some of the `free` fields beside it. */
export function findDiscriminated(
  questioned: Questioned,
  discriminator: string,
  free: readonly string[],
): Choice | undefined {
  const { schema, refuses } = questioned;
  const values = enumOf(questioned, discriminator);
  if (values.length < 2) return undefined;
  const others = free.filter((field) => field !== discriminator);
  const owners = new Map(others.map((field) => [field, ownerOf(questioned, discriminator, values, field)]));

  const options = values.map((value): ChoiceOption => {
    const owned = others.filter((field) => owners.get(field) === value);
    const needed = owned.filter((field) => refuses([discriminator, value], [field, false]));
    // A mode that merely rules out some settings does not make them its branch.
    const named = owned.filter((field) => simplified(field).includes(simplified(value)));
    return { label: value || '""', value, fields: [...new Set([...needed, ...named])] };
  });
  if (options.every(({ fields }) => fields.length === 0)) return undefined;
  const optional = questioned.free.includes(discriminator) || schema.properties?.[discriminator]?.default !== undefined;
  return { label: labelFor(discriminator), mode: optional ? 'at-most-one' : 'exactly-one', discriminator, options };
}
