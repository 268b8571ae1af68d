import { installWithApt } from './package-managers.mjs';
import { findProgram, isExecutable } from './run.mjs';

const MAC_FIREFOX = '/Applications/Firefox.app/Contents/MacOS/firefox';

/** Finds or gets an ordinary Firefox and exports it as FORMWORK_FIREFOX. Gives the reason where it cannot. */
export function provideFirefox() {
  const named = process.env.FORMWORK_FIREFOX;
  if (named) return isExecutable(named) ? undefined : 'FORMWORK_FIREFOX names no program';
  const find = () => [findProgram('firefox-esr'), findProgram('firefox'), MAC_FIREFOX].find(isExecutable);
  if (!find()) installWithApt(['firefox-esr', 'fonts-dejavu-core']);
  const found = find();
  if (!found) return 'no Firefox was found or could be installed; put it on PATH, or set FORMWORK_FIREFOX';
  process.env.FORMWORK_FIREFOX = found;
}
