packages:
  - packages/*
  - apps/*
  - e2e
  - bench
