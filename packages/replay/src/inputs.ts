// An input as a flat list of tokens. Whether the next is the same is told by one walk over it, with no copy and no garbage.
import { copyJson, isPlainObject } from '@tickwork/internal';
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
  if (typeof value !== 'object' || value === null)
    return Object.is(tokens[start], value) ? start + 1 : NO_MATCH;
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

/** Whether an input is just what some tokens stand for, down to the order of its fields and the signs of its zeros. */
export function matches(tokens: Tokens, input: unknown): boolean {
  return matchFrom(tokens, 0, input) === tokens.length;
}

/** Returns false at anything that JSON would change, -0 included, or when there are too many tokens. */
function append(tokens: unknown[], value: unknown, most: number): boolean {
  if (tokens.length > most) return false;
  if (typeof value !== 'object' || value === null) {
    tokens.push(value);
    if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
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

/** The tokens of a small input that JSON would leave just as it is, or else nothing. No input at all is one too. */
export function flattenUsual(input: unknown): Tokens | undefined {
  const tokens: unknown[] = [];
  return append(tokens, input, USUAL_TOKENS) || input === undefined ? tokens : undefined;
}

/** The tokens of any input as JSON would leave it. It throws if that is not the same input. */
export function flatten(input: unknown): Tokens {
  const usual = flattenUsual(input);
  if (usual) return usual;
  const tokens: unknown[] = [];
  append(tokens, copyJson(checkJson('The input', input)), Infinity);
  return tokens;
}

/** A fresh input from its tokens. */
export function build(tokens: Tokens): unknown {
  let at = 0;
  const read = (): unknown => {
    const token = tokens[at++];
    if (token !== LIST && token !== RECORD) return token;
    const items: unknown[] = [];
    while (tokens[at] !== END) items.push(token === LIST ? read() : [tokens[at++], read()]);
    at++;
    return token === LIST ? items : Object.fromEntries(items as [string, unknown][]);
  };
  return read();
}
