// Conditions beyond a list of values, by recursive descent. From loosest to tightest: commas, `or`, `and`, `not`.
import type { FactValue } from '../../api/content';
import type { Condition } from '../../api/plans';
import { quote, Refusal } from '../problems';
import { toNumber } from './text';

const TOKEN =
  /"[^"]*"|“[^”]*”|>=|<=|=>|=<|!=|<>|==|&&|\|\||[<>=≠≤≥!:,;&|()[\]]|[^\s<>=≠≤≥!:,;&|()[\]"“]+|\S/g;
const WORD = /^[^<>=≠≤≥!:,;&|()[\]"“]|^["“].*["”]$/;
const KEYWORD = /^(and|or|not|is|in|at (least|most))$/i;
const DEEPEST = 4;
const OPERATORS: [RegExp, string][] = [
  [/^(>=|=>|≥|at least)$/i, 'atLeast'],
  [/^(<=|=<|≤|at most)$/i, 'atMost'],
  [/^>$/, 'above'],
  [/^<$/, 'below'],
  [/^(!=|<>|≠)$/, 'not'],
];

/** Reads one value of a fact. */
export function readValue(text: string): FactValue {
  if (/^(".*"|'.*'|“.*”)$/.test(text)) return text.slice(1, -1);
  if (/^(true|yes)$/i.test(text)) return true;
  if (/^(false|no)$/i.test(text)) return false;
  return toNumber(text) ?? text;
}

/** Reads a condition such as `hearts >= 6 and (rain or sky in (grey, black))`. */
export function readExpression(text: string): Condition | Refusal {
  try {
    return new Parser(text).whole();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function allOf(parts: Condition[]): Condition {
  const entries = parts.flatMap((part) => Object.entries(part));
  return new Set(entries.map(([name]) => name)).size === entries.length
    ? Object.fromEntries(entries)
    : { allOf: parts };
}

class Parser {
  readonly #text: string;
  readonly #tokens: string[] = [];
  #next = 0;
  #depth = 0;
  /** The last term, if it asked for a number or a string, or was a bare name. */
  #lastTerm: 'value' | 'name' | undefined;

  constructor(text: string) {
    this.#text = text;
    for (const token of text.match(TOKEN) ?? []) {
      const joins = /^at (least|most)$/i.test(`${this.#tokens.at(-1)} ${token}`);
      this.#tokens.push(joins ? `${this.#tokens.pop()} ${token}` : token);
    }
  }

  whole(): Condition {
    const condition = this.#list();
    if (this.#next < this.#tokens.length) this.#refuse('"and", "or" or its end');
    return condition;
  }

  #list(): Condition {
    const parts = [this.#any()];
    while (this.#take(/^[,;]$/) && this.#next < this.#tokens.length) parts.push(this.#any());
    return allOf(parts);
  }

  #any(): Condition {
    const parts = [this.#all()];
    while (this.#take(/^(or|\|\|?)$/i)) {
      const [before, start] = [this.#lastTerm, this.#next];
      parts.push(this.#all());
      const word = this.#tokens[start];
      if (before === 'value' && this.#lastTerm === 'name' && this.#next === start + 1)
        throw new Refusal(
          `${quote(this.#text)} is ambiguous: ${quote(word)} could be a value or a fact. Write "in (…, ${word})" or "${word} = true".`,
        );
    }
    return parts.length === 1 ? parts[0] : { anyOf: parts };
  }

  #all(): Condition {
    const parts = [this.#unary()];
    while (this.#take(/^(and|&&?)$/i)) parts.push(this.#unary());
    return allOf(parts);
  }

  #unary(): Condition {
    const isNegated = this.#take(/^(not|no|!)$/i);
    let condition: Condition;
    if (this.#take(/^\($/)) {
      if (++this.#depth > DEEPEST)
        throw new Refusal(`${quote(this.#text)} has brackets over ${DEEPEST} deep.`);
      condition = this.#list();
      if (!this.#take(/^\)$/)) this.#refuse('")"');
      this.#depth--;
      this.#lastTerm = undefined;
    } else {
      const name = this.#words('a fact');
      const test = this.#test();
      this.#lastTerm =
        test === undefined
          ? 'name'
          : typeof test === 'string' || typeof test === 'number'
            ? 'value'
            : undefined;
      if (test === undefined) return { [name]: !isNegated };
      condition = { [name]: test };
    }
    return isNegated ? { not: condition } : condition;
  }

  #test(): Condition[string] {
    const equals = this.#take(/^(==?|:|is)$/i);
    for (const [sign, operator] of OPERATORS) if (this.#take(sign)) return { [operator]: this.#value() };
    const isNegated = this.#take(/^(not|!)$/i);
    if (!this.#take(/^in$/i)) {
      if (!equals) return isNegated ? this.#refuse('"in"') : undefined;
      return isNegated ? { not: this.#value() } : this.#value();
    }
    if (!this.#take(/^[([]$/)) this.#refuse('"("');
    const oneOf = [this.#value()];
    while (this.#take(/^([,;|]|or)$/i)) oneOf.push(this.#value());
    if (!this.#take(/^[)\]]$/)) this.#refuse('")"');
    return isNegated ? { not: { oneOf } } : { oneOf };
  }

  #value(): FactValue {
    return readValue(this.#words('a value'));
  }

  #words(wanted: string): string {
    const start = this.#next;
    while (WORD.test(this.#tokens[this.#next] ?? '') && !KEYWORD.test(this.#tokens[this.#next])) this.#next++;
    return this.#next > start ? this.#tokens.slice(start, this.#next).join(' ') : this.#refuse(wanted);
  }

  #take(pattern: RegExp): boolean {
    const fits = pattern.test(this.#tokens[this.#next] ?? '');
    if (fits) this.#next++;
    return fits;
  }

  #refuse(wanted: string): never {
    const found = this.#tokens[this.#next];
    throw new Refusal(
      `${quote(this.#text)} is not a condition: it needs ${wanted} ${found === undefined ? 'at its end' : `before ${quote(found)}`}. Write it as hearts >= 6 and (rain or sky in (grey, black)).`,
    );
  }
}
