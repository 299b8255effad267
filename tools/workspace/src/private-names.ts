import type TypeScript from 'typescript';
import { LETTERS } from './letters.js';
import { ts } from './typescript.js';

type Names = Map<string, string>;

const isPrivate = (member: TypeScript.Declaration) =>
  (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private) !== 0;

/**
 * Gives `private` members one-letter names in the built modules, which a user's minifier cannot know to be safe.
 * Members that start with `#` would need no help, but they are defined before a constructor assigns them, so V8 would
 * not treat them as constants. What it cannot rename safely is added to `problems`.
 */
export function shortenPrivateNames(
  program: TypeScript.Program,
  problems: string[],
): TypeScript.TransformerFactory<TypeScript.SourceFile> {
  const checker = program.getTypeChecker();
  const byClass = new Map<TypeScript.Node, Names>();
  const index = program.getSourceFile(`${program.getCompilerOptions().rootDir}/index.ts`)!;
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(index)!)
    .map((symbol) => checker.getTypeOfSymbol(symbol).getSymbol());

  function namesOf(owner: TypeScript.ClassLikeDeclaration): Names {
    // Another package may be installed at another version, in which any letter may be in use.
    if (owner.getSourceFile().isDeclarationFile) return new Map(LETTERS.map((letter) => [letter, letter]));
    if (byClass.has(owner)) return byClass.get(owner)!;
    const type = checker.getTypeAtLocation(owner) as TypeScript.InterfaceType;
    const base = type.getBaseTypes()?.[0]?.symbol.declarations?.find(ts.isClassLike);
    const names: Names = new Map(base && namesOf(base));
    const taken = new Set(type.getProperties().map(({ name }) => name));
    for (const short of names.values()) {
      if (taken.has(short)) problems.push(`${type.symbol.name}.${short} hides a private member. Rename it.`);
      taken.add(short);
    }
    // Users may extend an exported class, and give it short names of their own.
    const prefix = exported.includes(type.symbol) ? '$' : '';
    const own = new Set(owner.members.filter(isPrivate).flatMap(({ name }) => name?.getText() ?? []));
    for (const name of own) {
      const short = LETTERS.find((letter) => !taken.has(letter)) ?? name;
      names.set(name, prefix + short);
      taken.add(short);
    }
    byClass.set(owner, names);
    return names;
  }

  function shortNameOf(symbol: TypeScript.Symbol | undefined): string | undefined {
    const member = symbol?.valueDeclaration;
    if (member === undefined || !ts.isClassElement(member) || !isPrivate(member)) return undefined;
    const short = namesOf(member.parent as TypeScript.ClassLikeDeclaration).get(symbol!.name);
    if (short === undefined)
      problems.push(`${symbol!.name} is private to another package. Make it public there.`);
    return short;
  }

  return (context) => {
    const { factory } = context;
    function visit(node: TypeScript.Node): TypeScript.Node {
      const { parent } = node;
      if (ts.isClassLike(node)) namesOf(node);
      if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent)) {
        const name = (node.propertyName ?? node.name).getText();
        const short = shortNameOf(checker.getTypeAtLocation(parent).getProperty(name));
        const visited = ts.visitEachChild(node, visit, context);
        const key = short === undefined ? visited.propertyName : factory.createIdentifier(short);
        return factory.updateBindingElement(
          visited,
          node.dotDotDotToken,
          key,
          visited.name,
          visited.initializer,
        );
      }
      if (ts.isStringLiteral(node) && ts.isElementAccessExpression(parent)) {
        const short = shortNameOf(checker.getSymbolAtLocation(node));
        return short === undefined ? node : factory.createStringLiteral(short);
      }
      if (ts.isIdentifier(node) && (ts.isClassElement(parent) || ts.isPropertyAccessExpression(parent))) {
        const short = parent.name === node ? shortNameOf(checker.getSymbolAtLocation(node)) : undefined;
        return short === undefined ? node : ts.setTextRange(factory.createIdentifier(short), node);
      }
      return ts.visitEachChild(node, visit, context);
    }
    return (file) => ts.visitEachChild(file, visit, context);
  };
}
