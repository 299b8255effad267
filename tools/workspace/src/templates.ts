import { transformSync } from 'esbuild';
import { Linter, type Rule, type Scope } from 'eslint';

/** Where `template` comes from: the codegen package or, inside that package, its own file. */
const DEFINED_IN = /^@ordo-ecs\/codegen(\/internal)?$|^\.\/template\.js$/;

/** A template's text, and where it ends in the module. */
interface Found {
  readonly text: string;
  readonly end: number;
}

/**
 * Gives each call `template(function (…) {…})` in a built module the function's text as a second argument.
 * Users' build tools rewrite functions to call helpers that a copy cannot reach, but they leave a string alone.
 * The text goes on the function's last line, so the source map stays right.
 */
export function embedTemplates(code: string): { code: string; problems: string[] } {
  if (!/\btemplate\b/.test(code)) return { code, problems: [] };
  const found: Found[] = [];
  // ESLint is the parser, the scope analysis and the list of standard globals in one.
  const messages = new Linter().verify(code, {
    languageOptions: { ecmaVersion: 2022 },
    linterOptions: { noInlineConfig: true, reportUnusedDisableDirectives: false },
    plugins: { build: { rules: { templates: findTemplates(found) } } },
    rules: { 'build/templates': 'error' },
  });
  // Last first, so that the earlier positions stay right.
  for (const { text, end } of found.sort((a, b) => b.end - a.end)) {
    code = `${code.slice(0, end)}, ${JSON.stringify(minify(text))}${code.slice(end)}`;
  }
  return { code, problems: messages.filter(({ severity }) => severity === 2).map(({ message }) => message) };
}

function findTemplates(found: Found[]): Rule.RuleModule {
  return {
    create(context) {
      const { sourceCode } = context;

      function visitUse(node: Rule.Node): void {
        const call = node.parent!;
        const given = call.type === 'CallExpression' && call.callee === node ? call.arguments : [];
        const [template] = given;
        if (given.length !== 1 || template.type !== 'FunctionExpression') {
          const [firstLine] = sourceCode.getText(call).split('\n');
          const message = `\`${firstLine}\` cannot be embedded. Write template(function (…) {…}).`;
          return context.report({ node, message });
        }
        const outside = sourceCode.scopeManager.acquire(template)!.through.filter(isNotStandard);
        for (const name of new Set(outside.map(({ identifier }) => identifier.name))) {
          const message = `A template uses '${name}', which its copies cannot reach. Make that a parameter.`;
          context.report({ node, message });
        }
        found.push({ text: sourceCode.getText(template), end: template.range![1] });
      }

      return {
        ImportDeclaration({ source, specifiers }) {
          if (!DEFINED_IN.test(String(source.value))) return;
          for (const node of specifiers) {
            if (node.type !== 'ImportSpecifier') {
              context.report({
                node,
                message: `Import from '${source.value}' by name, so that templates are found.`,
              });
            } else if (sourceCode.getText(node.imported) === 'template') {
              const [{ references }] = sourceCode.getDeclaredVariables(node);
              for (const { identifier } of references) visitUse(identifier as Rule.Node);
            }
          }
        },
      };
    },
  };
}

function isNotStandard({ resolved }: Scope.Reference): boolean {
  return resolved?.scope.type !== 'global';
}

/** Drops comments and spaces, which no bundler can take out of a string. Names stay, for stacks and profiles. */
function minify(functionText: string): string {
  // A function that nothing uses would be dropped.
  const { code } = transformSync(`use(${functionText})`, {
    minifySyntax: true,
    minifyWhitespace: true,
    target: 'es2022',
  });
  return code.slice('use('.length, code.lastIndexOf(')'));
}
