import type * as ast from 'acorn';
import type { Branches, Cell } from '../graph/branches.js';
import type { Node } from '../ir/node.js';
import { repeat } from '../graph/repeat.js';
import type { Thing, Value, ValueMaker } from '../graph/values.js';
import { type CaseTable, tableOf } from './cases.js';
import type { Expressions } from './expressions.js';
import { MemberAccess } from './members.js';
import { strictlyEqual } from './operators.js';
import { refuseSyntax } from './parse.js';
import { namesIn, type Scope } from './scope.js';

type CountingLoop = ast.ForStatement | ast.WhileStatement | ast.DoWhileStatement;

const RUNNING = 'running';

/**
 * Runs the statements of one call. A row that jumps is not followed there. Instead it waits, with the name
 * of its destination in `waitsFor`, and the statements on the way are run for the other rows.
 */
export class Statements {
  private readonly branches: Branches;
  private readonly values: ValueMaker;
  private readonly expressions: Expressions;
  private readonly waitsFor: Cell;
  private readonly result: Cell;

  constructor(branches: Branches, expressions: Expressions) {
    this.branches = branches;
    this.values = branches.values;
    this.expressions = expressions;
    this.waitsFor = branches.cell(branches.values.of(RUNNING));
    this.result = branches.cell([]);
  }

  /** Runs a function's body, whose variables are declared, and gives what it returns. */
  run(body: readonly ast.Statement[], scope: Scope): Value {
    this.sequence(body, 0, scope);
    this.whileRunning(() => this.branches.write(this.result, this.values.undefined));
    return this.branches.read(this.result);
  }

  /** Declares the `let` and `const` variables of a block, which hide outer ones from its start. */
  declare(body: readonly ast.AnyNode[], scope: Scope): Scope {
    this.branches.spend(body.length);
    for (const node of body) {
      if (node.type === 'ClassDeclaration' || node.type === 'FunctionDeclaration')
        throw refuseSyntax(scope.source, node);
      if (node.type !== 'VariableDeclaration' || node.kind === 'var') continue;
      for (const name of node.declarations.flatMap(({ id }) => namesIn(id))) {
        scope.variables.set(name, { cell: this.branches.cell(undefined), isConstant: node.kind !== 'let' });
      }
    }
    return scope;
  }

  private sequence(body: readonly ast.Statement[], start: number, scope: Scope): void {
    for (let index = start; index < body.length; index++) {
      if (!this.allRun()) return this.whileRunning(() => this.sequence(body, index, scope));
      this.execute(body[index], scope);
    }
  }

  private execute(node: ast.AnyNode, scope: Scope, labels: readonly string[] = []): void {
    this.branches.step(() => {
      const evaluate = (part: ast.AnyNode) => this.expressions.evaluate(part, scope);
      switch (node.type) {
        case 'EmptyStatement':
          return;
        case 'ExpressionStatement':
          return evaluate(node.expression);
        case 'BlockStatement':
          return this.sequence(node.body, 0, this.declare(node.body, scope.inner()));
        case 'VariableDeclaration':
          return this.initialise(node, scope);
        case 'IfStatement':
          return this.branches.branch(
            this.values.toBoolean(evaluate(node.test)),
            () => this.execute(node.consequent, scope),
            () => void (node.alternate && this.execute(node.alternate, scope)),
          );
        case 'ReturnStatement':
          this.branches.write(this.result, node.argument ? evaluate(node.argument) : this.values.undefined);
          return this.jump('return');
        case 'ThrowStatement':
          // The callback itself does a run in which any row comes here.
          this.branches.write(this.result, this.branches.fail());
          return this.jump('return');
        case 'BreakStatement':
          return this.jump(`break ${node.label?.name ?? ''}`);
        case 'ContinueStatement':
          return this.jump(`continue ${node.label?.name ?? ''}`);
        case 'LabeledStatement':
          this.execute(node.body, scope, [...labels, node.label.name]);
          return this.land(`break ${node.label.name}`);
        case 'SwitchStatement':
          return this.switch(node, scope);
        case 'ForStatement':
        case 'WhileStatement':
        case 'DoWhileStatement':
          return this.loop(node, scope, labels);
        case 'ForOfStatement':
          return this.forOf(node, scope, labels);
        default:
          throw refuseSyntax(scope.source, node);
      }
    });
  }

  private initialise(node: ast.VariableDeclaration, scope: Scope): void {
    if (node.kind.endsWith('using')) throw refuseSyntax(scope.source, node);
    for (const { id, init } of node.declarations) {
      if (!init && node.kind === 'var') continue;
      const value = init ? this.expressions.evaluate(init, scope) : this.values.undefined;
      this.expressions.bind(id, value, scope, true);
    }
  }

  private switch({ discriminant, cases, start }: ast.SwitchStatement, outer: Scope): void {
    const subject = this.expressions.evaluate(discriminant, outer);
    const scope = this.declare(
      cases.flatMap(({ consequent }) => consequent),
      outer.inner(),
    );
    const { branches, expressions } = this;
    const entryOf = (index: number) => `case ${start} ${index}`;
    const evaluate = (test: ast.Expression) => expressions.evaluate(test, scope);
    const otherwise = cases.findIndex(({ test }) => !test);
    const runFrom = (first: number) => {
      for (const { consequent } of cases.slice(first)) this.sequence(consequent, 0, scope);
      this.whileRunning(() => this.jump('break '));
    };
    const table = tableOf(branches, expressions.outside, subject, cases, evaluate);
    if (table) this.search(table, runFrom, entryOf(otherwise));
    else
      this.testInTurn(
        subject,
        cases.map(({ test }) => test && (() => evaluate(test))),
        entryOf,
      );
    cases.forEach(({ consequent }, index) => {
      this.land(entryOf(index));
      this.sequence(consequent, 0, scope);
    });
    this.land(entryOf(-1));
    this.land('break ');
  }

  /** Runs each case at its leaf of a tree of tests. The rows that have none wait for `otherwise`. */
  private search({ number, entries }: CaseTable, runFrom: (clause: number) => void, otherwise: string): void {
    const { branches } = this;
    const { graph } = branches;
    const keys = [...entries.keys()].sort((a, b) => a - b);
    const [first] = keys;
    if (keys.length === 0) return this.jump(otherwise);
    if (first >= 0 && first < 2 ** 30 && keys.every((key, at) => key === Math.floor(first) + at)) {
      // One test then serves all the cases, and those that only assign constants become a table.
      const isCase = graph.isWithin(number, graph.number(first + keys.length));
      const whole = graph.integer(number);
      const index = first === 0 ? whole : graph.apply('sub', whole, graph.number(first));
      return void branches.branch(
        first === 0 ? isCase : graph.both(isCase, graph.apply('le', graph.number(first), number)),
        () => branches.choices.among(index, keys.length, (at) => (runFrom(entries.get(first + at)!), [])),
        () => this.jump(otherwise),
      );
    }
    branches.choices.bisect(number, keys, (key) =>
      branches.branch(
        graph.apply('eq', number, graph.number(key)),
        () => runFrom(entries.get(key)!),
        () => this.jump(otherwise),
      ),
    );
  }

  /** Makes each row wait for the first clause whose test it passes. */
  private testInTurn(
    subject: Value,
    tests: readonly ((() => Value) | null | undefined)[],
    entryOf: (clause: number) => string,
  ): void {
    const { branches, values } = this;
    const { graph } = branches;
    let unmatched = graph.true;
    const entries = tests.flatMap((test, index) => {
      if (!test) return [];
      const compare = () => values.boolean(strictlyEqual(values, subject, test()));
      const when = values.toBoolean(branches.branch(unmatched, compare, () => values.boolean(false)));
      unmatched = graph.both(unmatched, graph.not(when));
      return { type: entryOf(index), when };
    });
    entries.push({ type: entryOf(tests.findIndex((test) => !test)), when: unmatched });
    branches.write(this.waitsFor, values.narrow(entries));
  }

  /** A loop that constants soon end is unrolled, so that its counter is a constant too. */
  private loop(node: CountingLoop, outer: Scope, labels: readonly string[]): void {
    const { init, update } = node.type === 'ForStatement' ? node : { init: null, update: null };
    const { branches } = this;
    const { graph } = branches;
    let scope = this.declare(init ? [init] : [], outer.inner());
    if (init?.type === 'VariableDeclaration') this.execute(init, scope);
    else if (init) this.expressions.evaluate(init, scope);

    const test = (isFirst: boolean): Node => {
      if (update && !isFirst) this.expressions.evaluate(update, scope);
      const isTested = node.test && !(isFirst && node.type === 'DoWhileStatement');
      return isTested ? this.values.toBoolean(this.expressions.evaluate(node.test!, scope)) : graph.true;
    };
    const runBody = () => this.runBody(node.body, scope, labels);
    const rounds = update ? this.countRounds(test) : 0;
    // A round that only some rows reach holds all the later ones, in a branch.
    const unroll = (first: number): unknown => {
      for (let round = first; ; round++) {
        if (!this.allRun()) return this.whileRunning(() => unroll(round));
        scope = this.renew(scope);
        const goesOn = test(round === 0);
        if (round === rounds)
          return branches.branch(goesOn, () => this.repeat(false, runBody, () => test(false)));
        if (!graph.decide(goesOn)) return branches.branch(goesOn, () => void (runBody(), unroll(round + 1)));
        runBody();
      }
    };
    this.unrolled(rounds, () => unroll(0));
    this.land('break ');
  }

  /** How many rounds a loop has at most if its body leaves its counter alone, or 0 if that is too many or unknown. */
  private countRounds(test: (isFirst: boolean) => Node): number {
    const { branches } = this;
    let rounds = 0;
    branches.side(branches.graph.true, () => {
      while (rounds <= branches.unrolling && branches.graph.decide(test(rounds === 0)) !== false) rounds++;
    });
    return rounds > branches.unrolling ? 0 : rounds;
  }

  private unrolled(rounds: number, action: () => unknown): void {
    const { unrolling } = this.branches;
    this.branches.unrolling = Math.floor(unrolling / Math.max(rounds, 1));
    action();
    this.branches.unrolling = unrolling;
  }

  private forOf({ left, right, body }: ast.ForOfStatement, outer: Scope, labels: readonly string[]): void {
    const { branches, expressions } = this;
    const { graph } = branches;
    const isDeclaration = left.type === 'VariableDeclaration';
    const visit = (item: Value) => {
      const scope = this.declare([left], outer.inner());
      expressions.bind(isDeclaration ? left.declarations[0].id : left, item, scope, isDeclaration);
      this.runBody(body, scope, labels);
    };
    const walk = (thing: Thing): Value | undefined => {
      if (thing.list) {
        const { count, at } = thing.list();
        const hasItem = (index: Node) => graph.apply('lt', index, count);
        const hasNext = (rounds: Node) => hasItem(graph.apply('add', rounds, graph.number(1)));
        return branches.branch(hasItem(graph.number(0)), () =>
          this.repeat(true, (rounds) => visit(at(rounds)), hasNext),
        );
      }
      const length = thing.items!()?.length;
      if (length === undefined) return undefined;
      this.unrolled(length, () => {
        for (let index = 0; index < length; index++)
          this.whileRunning(() => visit(thing.get!(String(index))!));
      });
      // The loop would go on to what its body has added.
      return thing.items!()?.length === length ? [] : undefined;
    };
    new MemberAccess(branches, right, outer).iterate(
      expressions.evaluate(right, this.declare([left], outer.inner())),
      walk,
    );
    this.land('break ');
  }

  private runBody(body: ast.Statement, scope: Scope, labels: readonly string[]): void {
    this.execute(body, scope);
    for (const label of ['', ...labels]) this.land(`continue ${label}`);
  }

  /** A loop that all the rows on the path enter. */
  private repeat(isBounded: boolean, runBody: (rounds: Node) => void, test: (rounds: Node) => Node): void {
    const { branches, values } = this;
    repeat(branches, isBounded, (rounds) => {
      const again = branches.cell(values.boolean(false));
      this.jump(RUNNING);
      runBody(rounds);
      this.whileRunning(() => branches.write(again, values.boolean(test(rounds))));
      this.land('break ');
      return values.toBoolean(again.value!);
    });
  }

  /** Each round has variables of its own, which a closure may keep. */
  private renew(scope: Scope): Scope {
    const renewed = scope.outer!.inner();
    for (const [name, { cell, isConstant }] of scope.variables) {
      renewed.variables.set(name, { cell: this.branches.cell(cell.value), isConstant });
    }
    return renewed;
  }

  private jump(destination: string): void {
    this.branches.write(this.waitsFor, this.values.of(destination));
  }

  /** Lets the rows that wait for this place run on. */
  private land(destination: string): void {
    const values = this.values;
    this.branches.write(this.waitsFor, values.replace(this.waitsFor.value!, destination, values.of(RUNNING)));
  }

  private running(): Node {
    return this.waitsFor.value!.find(({ type }) => type === RUNNING)?.when ?? this.branches.graph.false;
  }

  private allRun(): boolean {
    return this.waitsFor.value!.every(({ type }) => type === RUNNING);
  }

  private whileRunning(action: () => unknown): void {
    this.branches.branch(this.running(), () => {
      this.jump(RUNNING);
      action();
    });
  }
}
