import type { Branches, Cell } from '../graph/branches.js';
import { BOOLEAN, type Case, isText, isThing, isVariants, NUMBER } from '../graph/values.js';
import type { Thing, Type, Value } from '../graph/values.js';
import type { Node } from '../ir/node.js';
import type { Effect } from '../ir/plan.js';
import type { RecordedArgument, Site } from '../ir/site.js';
import { quote } from '../ir/unsupported.js';

/** All the values of a type that is neither a number nor an object. */
function valuesOf(type: Type): readonly unknown[] {
  if (type === BOOLEAN) return [false, true];
  return isVariants(type) ? type.names : [isText(type) ? type.pin() : type];
}

/**
 * Makes the values of deferred functions. Each call takes a token from the one before it, through a variable that the
 * callback cannot see. So branches and loops keep calls in order, as they do assignments.
 */
export class DeferredCalls {
  private readonly branches: Branches;
  private readonly token: Cell;

  constructor(branches: Branches) {
    this.branches = branches;
    this.token = { value: branches.values.number(0), home: undefined };
  }

  functionOf(name: string, target: Site['target']): Thing {
    const { branches } = this;
    const { graph, values } = branches;
    return {
      kind: 'thing',
      label: `the deferred function ${quote(name)}`,
      call: (given) => {
        const numbers: Node[] = [];
        const passed = given.map((value) => this.pass(values.narrow(value), numbers));
        const before = branches.read(this.token)[0].node!;
        const record = graph.node({ op: 'record', data: { name, target, passed } }, [before, ...numbers]);
        branches.write(this.token, values.number(record));
        return values.undefined;
      },
    };
  }

  /** Call it once the callback has been read. */
  effects(): Effect[] {
    const last = this.token.value![0].node!;
    return last.op === 'constant' ? [] : [{ kind: 'defer', operands: [last] }];
  }

  /** Adds the numbers that stand for an argument. The callback itself refuses an object. */
  private pass(given: Value, numbers: Node[]): RecordedArgument {
    const { graph, values } = this.branches;
    this.branches.fail(values.is(given, isThing));
    const value = given.filter(({ type }) => !isThing(type));
    const number = value.find(({ type }) => type === NUMBER);
    const others: unknown[] = [];
    const indexOf = (each: Case) => {
      if (each === number) return graph.number(-1);
      const first = graph.number(others.length);
      others.push(...valuesOf(each.type));
      if (each.node === undefined) return first;
      return graph.apply('add', first, each.type === BOOLEAN ? values.numberOf(each) : each.node);
    };
    const which = values.fold(value, indexOf, graph.number(0));
    return {
      number: number ? numbers.push(number.node!) - 1 : -1,
      isInteger: number !== undefined && graph.integer(number.node!) === number.node,
      which: others.length > (number ? 0 : 1) ? numbers.push(which) - 1 : -1,
      others,
    };
  }
}
