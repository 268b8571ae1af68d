const rule = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

/** Imports run one way: document <- schemas <- packs <- api, web. */
export default {
  forbidden: [
    rule('document-stands-alone', '^packages/document/', { path: '^packages/(schemas|packs)/' }),
    rule('schemas-know-no-packs', '^packages/schemas/', { path: '^packages/packs/' }),
    rule('packages-know-no-apps', '^packages/', { path: '^apps/' }),
    // The packages also compile without DOM or Node types, and pnpm gives them only what they declare.
    rule('packages-run-anywhere', '^packages/', { dependencyTypes: ['core'] }),
    rule('api-knows-no-page', '^apps/api/', { path: '^apps/web/' }),
    rule('page-takes-only-the-contract', '^apps/web/', { path: '^apps/api/', pathNot: '^apps/api/src/contract/' }),
    rule('page-takes-only-types', '^apps/web/', { path: '^apps/api/', dependencyTypesNot: ['type-only'] }),
    rule('no-cycles', '^(apps|packages)/', {
      circular: true,
      viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] },
    }),
    rule('no-missing-imports', '^(apps|packages)/', { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(test/|node_modules/|vite\\.config\\.ts)|\\.(test|sweep)\\.tsx?$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default', 'types'] },
  },
};
