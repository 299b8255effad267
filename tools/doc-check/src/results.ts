import ts from 'typescript';

export interface Print {
  text: string;
  /** The program's lines that were on the stack. */
  lines: number[];
}

interface Claim {
  text: string;
  firstLine: number;
  lastLine: number;
}

const SENTENCE = /^[A-Z`].*\.$/;
const COMMENT_ON_THE_LINE = /^ *\/\/.*/;
const COMMENTS_BELOW = /^(\n *\/\/.*)+/;

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** A comment that ends a statement's line, or follows a `console.log`, is a result unless it is a sentence. */
function readClaims(name: string, code: string): Claim[] {
  const file = ts.createSourceFile(name, code, ts.ScriptTarget.Latest);
  const lineAt = (position: number) => file.getLineAndCharacterOfPosition(position).line + 1;
  // By where the statement ends, so that `if (a) b(); // c` makes one claim.
  const claims = new Map<number, Claim>();

  function visit(node: ts.Node): void {
    ts.forEachChild(node, visit);
    if (!ts.isStatement(node)) return;
    const rest = code.slice(node.end);
    const logs = node.getText(file).startsWith('console.log(');
    const comment = COMMENT_ON_THE_LINE.exec(rest) ?? (logs ? COMMENTS_BELOW.exec(rest) : null);
    const text = oneLine(comment?.[0].replace(/^ *\/\//gm, '') ?? '');
    if (text === '' || SENTENCE.test(text)) return;
    claims.set(node.end, { text, firstLine: lineAt(node.getStart(file)), lastLine: lineAt(node.end) });
  }
  visit(file);
  return [...claims.values()];
}

/** Compares a program's `// result` comments with what their statements printed. */
export function checkResults(source: string, code: string, prints: readonly Print[]): string[] {
  return readClaims(source, code).flatMap(({ text, firstLine, lastLine }) => {
    const own = prints.filter(({ lines }) => lines.some((line) => line >= firstLine && line <= lastLine));
    const place = `${source}:${lastLine}`;
    if (own.length === 0) {
      return `${place}: the comment says "${text}", but nothing is printed. Print it, or write a sentence.`;
    }
    const [commas, lines] = [', ', '\n'].map((between) => oneLine(own.map(({ text }) => text).join(between)));
    const agrees = [commas, lines].some((printed) => text === printed || text.startsWith(`${printed}: `));
    return agrees ? [] : `${place}: the comment says "${text}", but it prints "${commas}".`;
  });
}
