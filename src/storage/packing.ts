import { describeSize, InvalidInput, LARGEST_FILE, LONGEST_LINK, parseJson } from '../game/index.ts';

function tooLarge(what: string, limit: number): InvalidInput {
  return new InvalidInput('', `${what} the limit of ${describeSize(limit)}`);
}

export async function jsonInFile(file: Blob): Promise<unknown> {
  if (file.size > LARGEST_FILE) throw tooLarge('larger than', LARGEST_FILE);
  return parseJson(await file.text());
}

/** Deflated JSON in URL-safe base64. Null if that is too long for a link. */
export async function packForLink(value: object): Promise<string | null> {
  const deflated = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return packed.length > LONGEST_LINK ? null : packed;
}

/** Stops as soon as the limit is passed, since a short link can unpack to a thousand times its size. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Blob> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > LARGEST_FILE) {
      await reader.cancel();
      throw tooLarge('unpacks to more than', LARGEST_FILE);
    }
    chunks.push(read.value);
  }
  return new Blob(chunks);
}

export async function jsonInLink(packed: string): Promise<unknown> {
  if (packed.length > LONGEST_LINK) throw tooLarge('longer than', LONGEST_LINK);
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    return await jsonInFile(await inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0))));
  } catch (error) {
    throw error instanceof InvalidInput ? error : new InvalidInput('', 'the link is damaged or cut short');
  }
}
