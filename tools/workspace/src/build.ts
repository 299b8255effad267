// Builds the library in the working directory.
import { compile } from './compile.js';
import { report } from './report.js';

report(compile(process.cwd()), 'Built.');
