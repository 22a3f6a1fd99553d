import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { describeSize, InvalidInput, parseJson } from '../game/index.ts';

/** More than the page allows, since a script may send many scenarios at once. */
const LARGEST_INPUT = 64 * 2 ** 20;

/** A failure that the user can mend. It is printed as one line, with no stack. */
export class UserError extends Error {
  constructor(message: string) {
    // The names of files and fields are the user's own, and may hold line breaks or terminal escapes.
    super(message.replace(/\p{Cc}/gu, (character) => JSON.stringify(character).slice(1, -1)));
  }
}

export function systemReason(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > LARGEST_INPUT) throw new Error(`larger than the limit of ${describeSize(LARGEST_INPUT)}`);
      chunks.push(chunk);
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
  } catch (error) {
    const isMisencoded = (error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    throw new InvalidInput('', isMisencoded ? 'not UTF-8 text (save it again as UTF-8)' : systemReason(error));
  }
}

/** Hands the JSON in a file, or on standard input for `-`, to `use`. Whatever is wrong with it gets the file's name. */
export async function withJsonFile<Result>(file: string, use: (input: unknown) => Result): Promise<Result> {
  try {
    return use(parseJson(await readText(file)));
  } catch (error) {
    if (error instanceof InvalidInput)
      throw new UserError(`${file === '-' ? 'standard input' : file}: ${error.message}`);
    throw error;
  }
}
