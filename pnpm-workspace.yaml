packages:
  - packages/*
  - tools/*
  - docs/examples
  - docs/demo

allowBuilds:
  '@swc/core': false
  esbuild: false

# npm reads the root package.json in a git install and knows no catalog, so that file repeats these versions.
catalog:
  '@types/node': ^20.19.0
  fast-check: 4.11.1
  tsx: 4.23.18
  typescript: 6.0.3
  vite: 8.4.6
  vitest: 4.1.12

engineStrict: true
minimumReleaseAge: 1440
shellEmulator: true
verifyDepsBeforeRun: install

# The hooks' tests install React 18 beside 19, and bundle each react-dom with its own React.
peerDependencyRules:
  allowedVersions:
    react-dom@18>react: '19'
