export { readLibraries, root, withDependencies, type Library, type Manifest } from './libraries.js';
export { report } from './report.js';
export { inTemporaryDirectory, writeFiles } from './scratch.js';
