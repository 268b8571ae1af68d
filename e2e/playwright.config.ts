import { defineConfig } from '@playwright/test';

const NEEDS_CLUSTER = /cluster.*\.spec\.ts$/;
const NEEDS_PROGRAMS = /programs[^/]*\.spec\.ts$/;
const NEEDS_FIREFOX = /firefox\.spec\.ts$/;

export default defineConfig({
  outputDir: '../test-results',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.FORMWORK_CHROMIUM },
  },
  projects: [
    { name: 'page', testIgnore: [NEEDS_CLUSTER, NEEDS_PROGRAMS, NEEDS_FIREFOX] },
    { name: 'cluster', testMatch: NEEDS_CLUSTER, testIgnore: NEEDS_PROGRAMS },
    { name: 'programs', testMatch: NEEDS_PROGRAMS },
    { name: 'firefox', testMatch: NEEDS_FIREFOX },
  ],
});
