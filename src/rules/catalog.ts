/** A game-icons.net silhouette. The build bundles only the names that the source mentions. */
export type Icon = `gi:${string}`;

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** Components store an entry's position, its code. Files store its id, which never changes. */
export interface Catalog<Entry> {
  readonly all: readonly Entry[];
  readonly ids: readonly string[];
  code(id: string): number;
}

export function catalog<Entry extends { readonly id: string }>(all: readonly Entry[]): Catalog<Entry> {
  const ids = all.map((entry) => entry.id);
  const codes = new Map(ids.map((id, code) => [id, code]));
  return {
    all,
    ids,
    code(id: string): number {
      const code = codes.get(id);
      if (code === undefined) throw new Error(`Unknown id "${id}".`);
      return code;
    },
  };
}

/** Numbers a fixed list of ids, so that they fit in a typed array. */
export function codesOf<Id extends string>(ids: readonly Id[]): Readonly<Record<Id, number>> {
  return Object.fromEntries(ids.map((id, code) => [id, code])) as Record<Id, number>;
}

/** Gives each of a fixed list of ids one bit, so that any set of them fits in a number. */
export function bitsOf<Id extends string>(ids: readonly Id[]): Readonly<Record<Id, number>> {
  return Object.fromEntries(ids.map((id, code) => [id, 1 << code])) as Record<Id, number>;
}
