packages:
  - packages/*
  - apps/*
  - e2e
  - bench
patchedDependencies:
  js-yaml@5.6.1: patches/js-yaml@5.6.1.patch
