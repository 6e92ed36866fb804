import { type Node, parse } from 'acorn';
import { full } from 'acorn-walk';
import MagicString from 'magic-string';
import { GUARD } from './protocol.ts';

/**
 * Makes every loop and function of a script call the guard, which ends a run by throwing. Nothing else can interrupt code on a
 * page's own thread. Functions count too, since recursion and chains of promises need no loop. Lines keep their numbers.
 */
export function guardLoops(script: string): string {
  const guarded = new MagicString(script);
  const wrap = ({ start, end }: Node, before: string, after: string): void => {
    guarded.prependRight(start, before).appendLeft(end, after);
  };
  full(parse(script, { ecmaVersion: 'latest', allowAwaitOutsideFunction: true }), (node) => {
    switch (node.type) {
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement':
      case 'WhileStatement':
      case 'DoWhileStatement':
        wrap(node.body, `{${GUARD}();`, '}');
        break;
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        if (node.body.type === 'BlockStatement') guarded.appendLeft(node.body.start + 1, `${GUARD}();`);
        else wrap(node.body, `(${GUARD}(),`, ')');
    }
  });
  return guarded.toString();
}
