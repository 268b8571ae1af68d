packages:
  - packages/*
  - apps/*
  - e2e
  - bench
patchedDependencies:
  js-yaml@5.6.1: patches/js-yaml@5.6.1.patch
# Only its type declarations are read, for help text, so the code that it runs with is left out.
overrides:
  "@kubernetes-models/base": "-"
  "@kubernetes-models/validate": "-"
