import type { KindDefinition, KindKey } from '@formwork/schemas';
import type { Program } from './program/model.ts';
import type { Limits } from './program/read-program.ts';

export interface Knowledge {
  /** The built-in definition of a kind. A cluster's or a CRD's would not tell what an SDK calls it. */
  definitionOf(key: KindKey): Promise<KindDefinition | undefined>;
}

/** Writes a program in one language, as that language's own formatter would leave it. */
export interface Writer extends Limits {
  write(program: Program, knowledge: Knowledge): Promise<string> | string;
}
