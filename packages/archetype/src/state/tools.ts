import type { StateTools } from '../store/state-sources.js';
import { IncomingRows } from './rows/incoming-rows.js';
import { RowList } from './rows/row-list.js';
import { RowsCopy } from './rows/rows-copy.js';
import { writeRows } from './rows/saved-columns.js';

export const STATE_TOOLS: StateTools = {
  copyRows: (definition) => new RowsCopy([definition]),
  writeRows(writer, definition, table, start, count) {
    writeRows(writer, definition, RowList.of(table, start, count), (place) => `row ${place}`);
  },
  readRows: (...parameters) => new IncomingRows(...parameters),
};
