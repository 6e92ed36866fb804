// An input as a flat list of tokens. Whether the next is the same is told by one walk over it, with no copy and no garbage.
import { isPlainObject, setField } from '@tickwork/internal';
import { checkJson } from './checks';

/** An array is LIST, its items and END. An object is RECORD, each key and value, and END. */
export type Tokens = readonly unknown[];

const LIST = {};
const RECORD = {};
const END = {};
const NO_MATCH = -1;
/** Inputs are small and shallow. Any other gets the thorough check before it is flattened. */
const USUAL_TOKENS = 200;

function matchFrom(tokens: Tokens, start: number, value: unknown): number {
  if (typeof value !== 'object' || value === null) return tokens[start] === value ? start + 1 : NO_MATCH;
  let at = start + 1;
  if (Array.isArray(value)) {
    if (tokens[start] !== LIST) return NO_MATCH;
    for (let i = 0; i < value.length && at !== NO_MATCH; i++) at = matchFrom(tokens, at, value[i]);
  } else {
    if (tokens[start] !== RECORD || !isPlainObject(value)) return NO_MATCH;
    for (const key in value) {
      if (value[key] === undefined) continue;
      at = tokens[at] === key ? matchFrom(tokens, at + 1, value[key]) : NO_MATCH;
      if (at === NO_MATCH) break;
    }
  }
  return at !== NO_MATCH && tokens[at] === END ? at + 1 : NO_MATCH;
}

/** Whether an input is just what some tokens stand for, down to the order of its fields. */
export function matches(tokens: Tokens, input: unknown): boolean {
  return matchFrom(tokens, 0, input) === tokens.length;
}

/** Returns false at anything that JSON would change, or when there are too many tokens. */
function append(tokens: unknown[], value: unknown, most: number): boolean {
  if (tokens.length > most) return false;
  if (typeof value !== 'object' || value === null) {
    tokens.push(value === 0 ? 0 : value);
    if (typeof value === 'number') return Number.isFinite(value);
    return typeof value === 'string' || typeof value === 'boolean' || value === null;
  }
  if (Array.isArray(value)) {
    tokens.push(LIST);
    for (let i = 0; i < value.length; i++) if (!append(tokens, value[i], most)) return false;
  } else {
    if (!isPlainObject(value)) return false;
    tokens.push(RECORD);
    for (const key in value) {
      if (value[key] === undefined) continue;
      tokens.push(key);
      if (!append(tokens, value[key], most)) return false;
    }
  }
  tokens.push(END);
  return true;
}

/** The tokens of an input as JSON would leave it. No input at all is one too. */
export function flatten(input: unknown): Tokens {
  const tokens: unknown[] = [];
  if (append(tokens, input, USUAL_TOKENS) || input === undefined) return tokens;
  tokens.length = 0;
  append(tokens, checkJson('The input', input), Infinity);
  return tokens;
}

/** Where {@link read} has got to. Nothing else runs while it does. */
let cursor = 0;

function read(tokens: Tokens): unknown {
  const token = tokens[cursor++];
  if (token === LIST) {
    const list: unknown[] = [];
    while (tokens[cursor] !== END) list.push(read(tokens));
    cursor++;
    return list;
  }
  if (token !== RECORD) return token;
  const record: Record<string, unknown> = {};
  while (tokens[cursor] !== END) setField(record, tokens[cursor++] as string, read(tokens));
  cursor++;
  return record;
}

/** A fresh input from its tokens. */
export function build(tokens: Tokens): unknown {
  cursor = 0;
  return read(tokens);
}
