import MarkdownIt from 'markdown-it';
import type { Program } from './check.js';

const LANGUAGES = ['ts', 'tsx', 'typescript'];
const FLAGS = ['continued', 'browser'];

/** The programs in a page's TypeScript blocks, and any fences that are marked wrongly. */
export function readPrograms(page: string, markdown: string): { programs: Program[]; problems: string[] } {
  const programs: Program[] = [];
  const problems: string[] = [];
  for (const { type, info, map, content } of new MarkdownIt().parse(markdown, {})) {
    const [language, ...flags] = info.trim().split(/\s+/);
    if (type !== 'fence' || !LANGUAGES.includes(language)) continue;
    const line = map![0] + 1;
    for (const flag of flags.filter((flag) => !FLAGS.includes(flag))) {
      problems.push(`${page}:${line}: unknown flag '${flag}'. A block may be marked ${FLAGS.join(' or ')}.`);
    }

    const continued = flags.includes('continued');
    const previous = continued ? programs.at(-1) : undefined;
    if (continued && !previous)
      problems.push(`${page}:${line}: no earlier block to continue. Remove 'continued'.`);

    const runs = !flags.includes('browser') && (previous?.runs ?? true);
    // When a browser block continues a Node one, the Node part stays as a program of its own, to be run.
    if (previous?.runs === runs) programs.pop();
    const before = previous?.code ?? '';
    const padding = '\n'.repeat(line + 1 - before.split('\n').length);
    const jsx = language === 'tsx' || previous?.jsx === true;
    programs.push({ file: page, line: previous?.line ?? line, code: before + padding + content, runs, jsx });
  }
  return { programs, problems };
}
