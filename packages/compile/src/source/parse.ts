import { type AnyNode, type Expression, type Function as FunctionNode, parseExpressionAt } from 'acorn';
import { DEFER_IT, LEAVE_IT, quote, tooLarge, Unsupported } from '../ir/unsupported.js';

const MAX_CHARACTERS = 50_000;

/** The text of one of the user's functions. It is only ever parsed, never run. */
export class Source {
  /** How messages begin: "The callback", or "The helper …". */
  readonly subject: string;
  readonly root: FunctionNode;
  /** What to do about a variable from outside it. */
  readonly captureAdvice: string;
  private text = '';

  constructor(subject: string, text: string, captureAdvice = LEAVE_IT) {
    this.captureAdvice = captureAdvice;
    this.subject = subject;
    if (text.length > MAX_CHARACTERS) throw tooLarge();
    // A method's text is an expression only inside an object.
    const node = this.parse(`(${text})`) ?? this.parse(`({${text}})`);
    const root =
      node?.type === 'ObjectExpression' && 'value' in node.properties[0] ? node.properties[0].value : node;
    if (root?.type !== 'FunctionExpression' && root?.type !== 'ArrowFunctionExpression') {
      throw new Unsupported(
        `${subject} has no source that can be read, as with a bound or built-in function`,
        `Write it as a plain function or a loop, over plain objects and arrays. ${DEFER_IT}`,
      );
    }
    this.root = root;
  }

  /** The error for a construct, which it names and quotes. */
  refuse(node: Pick<AnyNode, 'start' | 'end'>, construct: string, fix: string): Unsupported {
    return new Unsupported(
      `${this.subject} ${construct}, in ${quote(this.text.slice(node.start, node.end))}`,
      fix,
    );
  }

  private parse(text: string): Expression | undefined {
    this.text = text;
    try {
      return parseExpressionAt(text, 0, { ecmaVersion: 'latest', checkPrivateFields: false });
    } catch (error) {
      // Engines report a full stack in different ways, and the parser reports some of them as syntax errors.
      if (!(error instanceof SyntaxError) || error.message.includes('stack space')) throw tooLarge();
      return undefined;
    }
  }
}

/** The error for a kind of syntax that has no compiled form: a `TryStatement` is "a try statement". */
export function refuseSyntax(source: Source, node: AnyNode): Unsupported {
  const words = node.type.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  const article = /^[aeiou]/.test(words) ? 'an' : 'a';
  return source.refuse(node, `has ${article} ${words}`, LEAVE_IT);
}
