// Loaded before a program. It notes what `console.log` prints, and which of the program's lines led to that.
import console from 'node:console';
import { writeFileSync } from 'node:fs';
import process from 'node:process';
import { format } from 'node:util';

const prints = [];
Error.stackTraceLimit = Infinity;

console.log = (...values) => {
  const frames = new Error().stack.matchAll(/program-\d+\.(?:mts|tsx):(\d+)/g);
  prints.push({ text: format(...values), lines: [...frames].map(([, line]) => Number(line)) });
};

process.on('exit', () => writeFileSync(`${process.argv[1]}.json`, JSON.stringify(prints)));
