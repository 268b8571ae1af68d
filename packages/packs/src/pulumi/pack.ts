import type { Pack } from '@formwork/schemas';
import { programHints } from './hints/program.ts';
import { stackHints } from './hints/stack.ts';
import { PROGRAM, STACK } from './kinds.ts';
import { programCrd } from './schemas/program.ts';
import { stackCrd } from './schemas/stack.ts';

const pack: Pack = {
  name: 'pulumi',
  title: 'Pulumi',
  crds: [stackCrd, programCrd],
  guides: [
    { group: STACK.group, kind: STACK.kind, hints: stackHints },
    { group: PROGRAM.group, kind: PROGRAM.kind, hints: programHints },
  ],
};

export default pack;
