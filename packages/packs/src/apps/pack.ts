import type { Pack } from '@formwork/schemas';

/** Whole apps to start from. They are made of the other packs' kinds. */
const apps: Pack = { name: 'apps', title: 'Apps', crds: [], guides: [] };

export default apps;
