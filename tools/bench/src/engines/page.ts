// What a browser loads to measure one entry.
import { takeSample } from '../harness/sample.js';
import type { Job } from '../harness/suite.js';

export default ({ row, entry, ms, check }: Job) => takeSample(row, entry, ms, check);
