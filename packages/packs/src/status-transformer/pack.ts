import type { Pack } from '@formwork/schemas';
import { hints } from './hints.ts';
import { ABOUT, statusTransformationSchema } from './schema.ts';
import { STATUS_TRANSFORMATION } from './vocabulary.ts';

const name = 'status-transformer';

const pack: Pack = {
  name,
  title: 'Crossplane status transformer',
  crds: [],
  definitions: [
    {
      ...STATUS_TRANSFORMATION,
      version: 'v1beta1',
      plural: 'statustransformations',
      namespaced: true,
      source: 'built-in',
      origin: name,
      about: ABOUT,
      schema: statusTransformationSchema,
      statusSubresource: false,
      functionInput: true,
    },
  ],
  guides: [{ ...STATUS_TRANSFORMATION, hints, decodeRule: 'status-transformer/decode' }],
};

export default pack;
