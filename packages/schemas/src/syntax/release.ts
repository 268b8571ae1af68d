/** The minor release of a Kubernetes version: 34 for `1.34`, and for a server's `v1.34.3-eks-1`. */
export function minorRelease(version: string | undefined): number | undefined {
  const minor = /^v?1\.(\d{1,3})(?:$|\.\d)/.exec(version ?? '')?.[1];
  return minor === undefined ? undefined : Number(minor);
}
