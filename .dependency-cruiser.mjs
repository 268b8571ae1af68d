const rule = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });
const PAGE = '^apps/web/src/';
const pageFolders = (...names) => `${PAGE}(${names.join('|')})/`;

const SHARED = ['api', 'storage', 'theme', 'ui'];
const STATE = ['workspace', 'catalog', 'findings'];

/** The files that start a program, and so hand the packs to the rest. */
const ENTRY_POINTS = [
  'apps/web/src/main\\.tsx',
  'apps/web/src/findings/validation\\.worker\\.ts',
  'apps/api/src/(serve/serve|export/export|validate/validate|validation-pool/worker)\\.ts',
];

/** Imports run one way: document <- schemas <- packs, repository, codegen <- api, web. So do the page's layers. */
export default {
  forbidden: [
    rule('document-stands-alone', '^packages/document/', { path: '^packages/', pathNot: '^packages/document/' }),
    rule('schemas-know-only-document', '^packages/schemas/', { path: '^packages/(packs|repository|codegen)/' }),
    rule('upper-packages-stand-apart', '^packages/(packs|repository|codegen)/', {
      path: '^packages/(packs|repository|codegen)/',
      pathNot: '^packages/$1/',
    }),
    rule('packages-know-no-apps', '^packages/', { path: '^apps/' }),
    // The packages also compile without DOM or Node types, and pnpm gives them only what they declare.
    rule('packages-run-anywhere', '^packages/', { dependencyTypes: ['core'] }),
    rule('api-knows-no-page', '^apps/api/', { path: '^apps/web/' }),
    rule('page-takes-only-the-contract', '^apps/web/', { path: '^apps/api/', pathNot: '^apps/api/src/contract/' }),
    rule('page-takes-only-types', '^apps/web/', { path: '^apps/api/', dependencyTypesNot: ['type-only'] }),
    rule('packs-are-passed-in', `^(?!${ENTRY_POINTS.join('|')})apps/`, { path: '^packages/packs/src/index\\.ts' }),
    rule('shared-parts-are-lowest', pageFolders(...SHARED), { path: PAGE, pathNot: pageFolders(...SHARED) }),
    rule('state-knows-no-feature', pageFolders(...STATE), { path: PAGE, pathNot: pageFolders(...SHARED, ...STATE) }),
    rule('only-main-takes-the-shell', `${PAGE}(?!shell/|main\\.tsx)`, { path: pageFolders('shell') }),
    rule('no-cycles', '^(apps|packages)/', {
      circular: true,
      viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] },
    }),
    rule('no-missing-imports', '^(apps|packages)/', { couldNotResolve: true, pathNot: '^virtual:' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(test/|node_modules/|vite\\.config\\.ts)|\\.(test|sweep)\\.tsx?$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default', 'types'] },
  },
};
