// Finds what ECMAScript lets each engine approximate, or take from the player's locale.
import ts from 'typescript';

const APPROXIMATED = /^(a?(sin|cos|tan)h?|atan2|exp|expm1|log(1p|2|10)?|pow|hypot|cbrt)$/;
const LOCALISED = /^(toLocale\w*|localeCompare)$/;
const MATHS_FIX = 'which differs between engines: use @tickwork/replay/math';
const LOCALE_FIX =
  'which differs between engines and players: compare with < and format in the view (for maths, see @tickwork/replay/math)';

/** The name that `a.name`, `a['name']` or `{ name } = a` takes. Undefined if it is computed, or the node takes none. */
function memberTakenBy(node: ts.Node): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression))
    return node.argumentExpression.text;
  if (!ts.isBindingElement(node) || !ts.isObjectBindingPattern(node.parent) || node.dotDotDotToken)
    return undefined;
  const name = node.propertyName ?? node.name;
  return ts.isIdentifier(name) || ts.isStringLiteralLike(name) ? name.text : undefined;
}

/** Whether the node reads this global, by its name or from `globalThis`. */
function readsGlobal(node: ts.Node, name: string): boolean {
  if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node))
    return memberTakenBy(node) === name && node.expression.getText() === 'globalThis';
  if (!ts.isIdentifier(node) || node.text !== name) return false;
  const parent: ts.Node & { name?: ts.Node } = node.parent;
  return parent.name !== node || ts.isShorthandPropertyAssignment(parent);
}

/** What a use of `Math` may reach that is approximated. An alias cannot be followed, so it counts. */
function approximatedThrough({ parent }: ts.Node): string[] {
  const isDestructured =
    (ts.isVariableDeclaration(parent) || ts.isParameter(parent)) && ts.isObjectBindingPattern(parent.name);
  const takers = isDestructured ? [...(parent.name as ts.ObjectBindingPattern).elements] : [parent];
  return takers.map(memberTakenBy).flatMap((member) => {
    if (member === undefined) return 'Math through an alias or a computed name';
    return APPROXIMATED.test(member) ? `Math.${member}` : [];
  });
}

function isWholeLiteral(node: ts.Node): boolean {
  return ts.isBigIntLiteral(node) || (ts.isNumericLiteral(node) && Number.isInteger(Number(node.text)));
}

function isApproximatedPower(node: ts.Node): boolean {
  if (!ts.isBinaryExpression(node)) return false;
  const { left, operatorToken, right } = node;
  if (operatorToken.kind === ts.SyntaxKind.AsteriskAsteriskEqualsToken) return true;
  return (
    operatorToken.kind === ts.SyntaxKind.AsteriskAsteriskToken &&
    !(isWholeLiteral(left) && isWholeLiteral(right))
  );
}

/** Describes each use in a file, with its fix. */
export function findEngineDependent(source: ts.SourceFile): string[] {
  const found: string[] = [];
  const add = (use: string, fix: string): void => void found.push(`may not use ${use}, ${fix}`);
  const visit = (node: ts.Node): void => {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (readsGlobal(node, 'Math')) for (const use of approximatedThrough(node)) add(use, MATHS_FIX);
    if (isApproximatedPower(node)) add('the ** operator', MATHS_FIX);
    if (readsGlobal(node, 'Intl')) add('Intl', LOCALE_FIX);
    const member = memberTakenBy(node);
    if (member && LOCALISED.test(member)) add(member, LOCALE_FIX);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}
