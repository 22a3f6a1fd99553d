import * as v from 'valibot';
import { DEEPEST_NESTING } from './limits.ts';

/** Input that the game refuses. Its message is one line: the field, then the cause. */
export class InvalidInput extends Error {
  constructor(field: string, cause: string) {
    super(field === '' ? cause : `${field}: ${cause}`);
  }
}

export function joinField(parent: string, key: string | number): string {
  if (typeof key === 'number') return `${parent}[${key}]`;
  return parent === '' ? key : `${parent}.${key}`;
}

const LONGEST_QUOTE = 40;

/** Someone's text, shortened and escaped so that it stays on one line. */
export function quote(text: unknown): string {
  const quoted = JSON.stringify(text) ?? String(text);
  return quoted.length > LONGEST_QUOTE ? `${quoted.slice(0, LONGEST_QUOTE)}…` : quoted;
}

function describeInput(input: unknown): string {
  if (Array.isArray(input)) return 'a list';
  return typeof input === 'object' && input !== null ? 'an object' : quote(input);
}

const EXPECTATIONS: Record<string, string> = {
  Object: 'an object',
  Array: 'a list',
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
};

function causeOf({ expected, input, received }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return 'is not a known field';
  if (received === 'undefined') return 'is missing';
  return `must be ${EXPECTATIONS[expected ?? ''] ?? expected}, not ${describeInput(input)}`;
}

export function readAs<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  field = '',
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true, message: causeOf });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  throw new InvalidInput(
    path.reduce((parent, { key }) => joinField(parent, key as string | number), field),
    message,
  );
}

/** Parsing deep nesting takes far more memory than its text does, and anything that then walks it overflows. */
function checkNesting(text: string): void {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > DEEPEST_NESTING)
      throw new InvalidInput('', `nested deeper than the limit of ${DEEPEST_NESTING}, at character ${at + 1}`);
  }
}

export function parseJson(text: string): unknown {
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InvalidInput('', `not valid JSON (${(error as Error).message.replace(/\s+/g, ' ')})`);
  }
}

/** A file holds one entry or a list of them. Each comes with the field that names it in an error. */
export function entriesOf(input: unknown): [entry: unknown, field: string][] {
  return Array.isArray(input) ? input.map((entry, index) => [entry, joinField('', index)]) : [[input, '']];
}

export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  // A list is an object too, and an empty one would pass for an object with every field left out.
  const notAList = v.custom<object>((input) => !Array.isArray(input), 'must be an object, not a list');
  return v.pipe(notAList as v.GenericSchema, v.strictObject(entries));
}

export function between(lowest: number, highest: number): v.GenericSchema<number> {
  return v.pipe(
    v.number(),
    v.check(
      (value) => value >= lowest && value <= highest,
      ({ input }) => `must be from ${lowest} to ${highest}, not ${input}`,
    ),
  );
}

export function whole(lowest: number, highest: number): v.GenericSchema<number> {
  return v.pipe(
    between(lowest, highest),
    v.integer(({ input }) => `must be a whole number, not ${input}`),
  );
}

export function listOf<Item extends v.GenericSchema>(
  item: Item,
  fewest: number,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  const length = v.check(
    (list: unknown) => !Array.isArray(list) || (list.length >= fewest && list.length <= most),
    ({ input }) =>
      `must have ${fewest === most ? most : `${fewest} to ${most}`} entries, not ${(input as unknown[]).length}`,
  );
  return v.pipe(v.unknown(), length, v.array(item));
}

const MOST_IDS_LISTED = 12;

/** One of `ids`, whatever its letter case and stray spaces. */
export function idFrom<Id extends string>(
  ids: readonly Id[],
  noun: string,
  hint?: string,
): v.GenericSchema<string, Id> {
  const tidy = (text: string): string => text.trim().replace(/\s+/g, ' ').toLowerCase();
  const known = new Map(ids.map((id) => [tidy(id), id]));
  const help = hint ?? (ids.length <= MOST_IDS_LISTED ? `use ${ids.join(', ')}` : `ids look like "${ids[1]}"`);
  return v.pipe(
    v.string(),
    v.check(
      (text) => known.has(tidy(text)),
      ({ input }) => `${quote(input)} is not ${noun} (${help})`,
    ),
    v.transform((text) => known.get(tidy(text)) as Id),
  );
}
