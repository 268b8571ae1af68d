import type { Path, ValueMap } from '@formwork/document';
import { CrdError, readSchema } from '../catalog/read-schema.ts';
import { RULES } from '../model/extensions.ts';
import type { Finding } from '../model/finding.ts';
import { checkDefault } from './check-default.ts';
import { checkListType } from './check-list-type.ts';
import { checkRoot, checkStructure } from './check-structure.ts';
import { type Site, sitesOf, startCheck } from './sites.ts';

function readSites(root: ValueMap, path: Path): Site[] {
  try {
    return sitesOf(readSchema(root, path), path);
  } catch (error) {
    // `checkSpelling` reports what cannot be read.
    if (error instanceof CrdError) return [];
    throw error;
  }
}

/**
 * Why the API server would refuse a CRD's schema that is spelt right. Like the server, it looks at defaults and rules
 * only once the structure is sound.
 */
export async function checkSchema(root: ValueMap, path: Path, statusSubresource: boolean): Promise<Finding[]> {
  const check = startCheck();
  const sites = readSites(root, path);
  if (sites[0]) checkRoot(sites[0], statusSubresource, check);
  for (const site of sites) {
    checkStructure(site, check);
    checkListType(site, check);
  }
  if (check.findings.length > 0) return check.findings;

  const ruled = sites.filter(({ schema }) => schema[RULES]?.length);
  const cel = ruled.length > 0 ? await import('./check-rules.ts') : undefined;
  for (const site of ruled) cel?.checkRules(site, check);
  const runRules = check.findings.length === 0 ? cel?.checkCelRules : undefined;
  for (const site of sites) checkDefault(site, runRules, check);
  return check.findings;
}
