import type { ServerChecks } from '@formwork/schemas';
import { BUILT_IN_RELEASE, checkVersion } from '../versions/check-version.ts';
import { checkPodSettings } from './check-custom.ts';
import { nativeCheckFor, needsName } from './check-native.ts';

export const serverChecks: ServerChecks = {
  release: BUILT_IN_RELEASE,
  checkVersion,
  nativeCheckFor,
  needsName,
  checkPodSettings,
};
