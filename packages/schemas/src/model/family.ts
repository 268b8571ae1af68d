/** Kinds that do the same sort of work, which the page marks with one icon and one colour. */
export interface Family {
  readonly title: string;
  readonly icon:
    | 'badge'
    | 'blocks'
    | 'box'
    | 'braces'
    | 'cloud'
    | 'disk'
    | 'git'
    | 'key'
    | 'layers'
    | 'network'
    | 'pulse'
    | 'server'
    | 'shapes'
    | 'users';
  readonly colour: 'blue' | 'cyan' | 'green' | 'grey' | 'olive' | 'orange' | 'pink' | 'purple' | 'teal' | 'yellow';
}

export interface FamilyMembers {
  readonly family: Family;
  /** A group stands for those below it too: `fluxcd.io` holds `helm.toolkit.fluxcd.io`. */
  readonly groups: readonly string[];
  /** Absent for every kind of the groups. */
  readonly kinds?: readonly string[];
}
