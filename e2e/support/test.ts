import { test as base, expect } from '@playwright/test';
import { startFormwork } from './formwork.ts';

type Formwork = Awaited<ReturnType<typeof startFormwork>>;

/**
 * `formwork` is a server with no cluster, shared by a worker's tests.
 * Every test fails on an uncaught error in the page, and on any request that leaves the page's origin.
 */
export const test = base.extend<{ pageErrors: string[] }, { formwork: Formwork }>({
  formwork: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const formwork = await startFormwork();
      await use(formwork);
      await formwork.stop();
    },
    { scope: 'worker' },
  ],
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const origins = new Set<string>();
      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      context.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && errors.push(message.text()),
      );
      context.on('request', (request) => {
        const { origin, hostname } = new URL(request.url());
        if (request.isNavigationRequest() && hostname === '127.0.0.1') origins.add(origin);
        if (!origins.has(origin) && !request.url().startsWith('data:'))
          errors.push(`A request left the origin: ${request.url()}`);
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
