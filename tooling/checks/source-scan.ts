import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { findEngineDependent } from './engine-dependent.ts';

/** What one source file reaches for. */
export interface Scan {
  file: string;
  /** The packages and built-in modules that it imports. */
  imports: string[];
  /** Those of them that it takes only types from. */
  typeImports: string[];
  /** Its uses of the wall clock, unseeded randomness, the platform, or code made from strings. */
  impurities: string[];
  /** Its uses of maths and locales whose results differ between engines. */
  engineDependent: string[];
}

const PLATFORM = 'window|document|navigator|localStorage|performance|process|Date|console|crypto';
const IMPURE_MEMBER = new RegExp(`^(Math\\.random|(${PLATFORM})\\.\\w+)$`);
const IMPURE_CALL = /^(Date|Function|eval|fetch|setTimeout|setInterval|requestAnimationFrame|require)$/;

/** Scans `entries` and every file that they reach through relative imports. */
export function scanFrom(entries: string[]): Scan[] {
  const files = new Set(entries);
  const scans: Scan[] = [];
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    const specifiers = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
    for (const specifier of specifiers.filter((name) => name.startsWith('.'))) {
      const base = resolve(dirname(file), specifier);
      const target = [`${base}.ts`, `${base}/index.ts`, base].find(
        (path) => path.endsWith('.ts') && existsSync(path),
      );
      if (target) files.add(resolve(target));
    }
    const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
    scans.push({
      file,
      imports: specifiers.filter((name) => !name.startsWith('.')),
      typeImports: findTypeImports(source),
      impurities: findImpurities(source),
      engineDependent: findEngineDependent(source),
    });
  }
  return scans;
}

function findTypeImports({ statements }: ts.SourceFile): string[] {
  const declarations = statements.filter(ts.isImportDeclaration);
  const names = (isTypeOnly: boolean): string[] =>
    declarations
      .filter(
        ({ importClause }) => (importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword) === isTypeOnly,
      )
      .map(({ moduleSpecifier }) => (moduleSpecifier as ts.StringLiteral).text);
  return names(true).filter((name) => !names(false).includes(name));
}

function findImpurities(source: ts.SourceFile): string[] {
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isPropertyAccessExpression(node) && IMPURE_MEMBER.test(node.getText())) found.push(node.getText());
    if (
      (ts.isCallExpression(node) || ts.isNewExpression(node)) &&
      IMPURE_CALL.test(node.expression.getText())
    ) {
      found.push(node.expression.getText());
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}
