import * as v from 'valibot';
import { InvalidInput, readAs, whole } from './reading.ts';

/** What every file that the game writes begins with. */
export interface Header {
  format: string;
  version: number;
}

export function formatOf(input: unknown): unknown {
  return (input as Partial<Header> | null)?.format;
}

/** Checks the header first, so that a file of another kind or a later release is refused for that reason. */
export function readFile<Entries extends v.ObjectEntries>(
  { format, version }: Header,
  entries: Entries,
  input: unknown,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  if (formatOf(input) !== format) throw new InvalidInput('format', `must be "${format}"`);
  const found = readAs(v.object({ version: whole(1, Number.MAX_SAFE_INTEGER) }), input).version;
  if (found > version)
    throw new InvalidInput('version', `${found} is from a newer release, and this one reads up to ${version}`);
  return readAs(v.object(entries), input);
}
