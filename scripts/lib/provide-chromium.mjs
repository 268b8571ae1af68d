import { installWithApt } from './package-managers.mjs';
import { findProgram, isExecutable, run, say, toolPath } from './run.mjs';

/** The headless shell comes first: the full browser also draws its own window for each test. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** Finds or gets a browser and exports it as FORMWORK_CHROMIUM. Gives the reason where it cannot. */
export async function provideChromium() {
  const named = process.env.FORMWORK_CHROMIUM;
  if (named) return isExecutable(named) ? undefined : 'FORMWORK_CHROMIUM names no program';
  const { chromium } = await import('@playwright/test');
  const find = () =>
    [...NAMES.map((name) => findProgram(name)), MAC_CHROME, chromium.executablePath()].find(isExecutable);
  for (const install of [
    () => installWithApt(['chromium-headless-shell', 'fonts-dejavu-core']),
    installWithPlaywright,
  ]) {
    if (!find()) install();
  }
  const found = find();
  if (!found) return 'no Chromium was found or could be installed; put it on PATH, or set FORMWORK_CHROMIUM';
  process.env.FORMWORK_CHROMIUM = found;
}

function installWithPlaywright() {
  say("Downloading Playwright's Chromium...");
  run(process.execPath, [toolPath('@playwright/test', 'playwright'), 'install', '--no-shell', 'chromium']);
}
