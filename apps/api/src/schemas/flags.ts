import { minorRelease } from '@formwork/schemas';
import { InvalidArgumentError, Option } from 'commander';

export interface LocationFlags {
  readonly schemaLocation?: readonly string[];
  readonly fetch?: boolean;
  readonly kubernetesVersion?: string;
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

export function kubernetesVersionOption(): Option {
  const about = "release whose API versions exist (default: the cluster's, else that of the built-in schemas)";
  return new Option('--kubernetes-version <1.N>', about).argParser((text) => {
    const minor = minorRelease(text);
    if (minor === undefined) throw new InvalidArgumentError('Give a release such as 1.31.');
    return `1.${minor}`;
  });
}
