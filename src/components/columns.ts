export type Column = Float64Array | Int32Array | Uint16Array | Uint8Array;

/**
 * What a column's numbers mean, so that saves and the inspector can use ids instead of codes. `codes` holds one
 * code in each cell, `flags` one bit for each code, and `lanes` an equal run of cells for each code. A `derived`
 * column is an index that is rebuilt, never saved.
 */
export type Meaning =
  | { readonly kind: 'numbers' | 'derived' }
  | { readonly kind: 'codes' | 'flags' | 'lanes'; readonly ids: readonly string[] };

export const NUMBERS: Meaning = { kind: 'numbers' };
export const DERIVED: Meaning = { kind: 'derived' };
export const codes = (ids: readonly string[]): Meaning => ({ kind: 'codes', ids });
export const flags = (ids: readonly string[]): Meaning => ({ kind: 'flags', ids });
export const lanes = (ids: readonly string[]): Meaning => ({ kind: 'lanes', ids });

interface ColumnType<Made extends Column> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, offset: number, length: number): Made;
}

const CAPACITY = 8192;

/** Carves every column of a world out of one buffer, so that copying the world is a single `set`. */
export class ColumnBuffer {
  readonly meanings = new Map<Column, Meaning>();
  readonly #buffer = new ArrayBuffer(CAPACITY);
  #used = 0;

  /** A `lanes` column is `length` cells long for each of its ids. */
  column<Made extends Column>(Type: ColumnType<Made>, length: number, meaning: Meaning = NUMBERS): Made {
    const offset = Math.ceil(this.#used / Type.BYTES_PER_ELEMENT) * Type.BYTES_PER_ELEMENT;
    const made = new Type(this.#buffer, offset, meaning.kind === 'lanes' ? length * meaning.ids.length : length);
    this.#used = offset + made.byteLength;
    this.meanings.set(made, meaning);
    return made;
  }

  bytes(): Uint8Array {
    return new Uint8Array(this.#buffer, 0, this.#used);
  }
}
