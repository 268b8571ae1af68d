import { Option } from 'commander';

export interface LocationFlags {
  readonly schemaLocation?: readonly string[];
  readonly fetch?: boolean;
}

/** The flags that `formwork` and `formwork validate` share. */
export function schemaLocationOption(): Option {
  return new Option(
    '--schema-location <location>',
    'JSON schemas: a folder, a URL, a template, ecosystem or crds-catalog; repeatable',
  ).argParser((location, locations: string[] = []) => [...locations, location]);
}

export function fetchOption(): Option {
  return new Option('--fetch', 'also download the schemas whose URLs the files name');
}
