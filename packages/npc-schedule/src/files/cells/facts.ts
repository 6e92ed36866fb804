import type { FactValue } from '../../api/content';
import type { Condition } from '../../api/plans';
import { quote, Refusal } from '../problems';
import { readExpression, readValue } from './expression';
import { meansAll } from './text';

const TERM = /(?:"[^"]*"|“[^”]*”|(?! and )[^,;&])+| and /gi;
const COMPARISON = /^([^=:]+?) ?(?:==?|:| is ) ?(.+)$/;
const NEGATION = /^(?:! ?|not |no )(.+)$/i;

/** Reads conditions, such as `rain, not festival, weather = storm`; undefined for none. */
export function readFacts(text: string): Condition | undefined | Refusal {
  if (meansAll(text)) return undefined;
  if (
    /[<>|≠≤≥]|!=|[=:] ?(!|not )| or | is not | in ?[([]| (at least|at most) |(^|[ ,])(not ?|!)\(/i.test(
      text.replace(/"[^"]*"|“[^”]*”/g, '""'),
    )
  )
    return readExpression(text);

  const facts = new Map<string, FactValue>();
  const terms = (text.match(TERM) ?? []).map((term) => term.trim()).filter((term) => !/^(and)?$/i.test(term));
  for (const term of terms) {
    const [name, value] = readTerm(term);
    if (/[=:!"{}]/.test(name)) return malformed(text);
    if (facts.has(name) && facts.get(name) !== value)
      return new Refusal(`${quote(text)} gives ${quote(name)} two values.`);
    facts.set(name, value);
  }
  return facts.size === 0 ? malformed(text) : Object.fromEntries(facts);
}

function malformed(text: string): Refusal {
  return new Refusal(`${quote(text)} is not a condition. Write it as rain, not rain or weather = storm.`);
}

function readTerm(term: string): [string, FactValue] {
  const comparison = COMPARISON.exec(term);
  if (comparison) return [comparison[1], readValue(comparison[2])];
  const negation = NEGATION.exec(term);
  return negation ? [negation[1], false] : [term, true];
}
