import type { Column, Meaning } from '../../components/columns.ts';
import { InvalidInput, quote } from './reading.ts';

/** A column with ids in place of codes, so that it means the same after content is added or reordered. */
export type SavedColumn = number[] | string[] | string[][] | Record<string, number[]>;

/** Most columns are pools with a long empty tail. Every move is saved within its frame, so these are plain loops. */
function withoutTrailingZeros(cells: Column): number[] {
  let length = cells.length;
  while (length > 0 && cells[length - 1] === 0) length--;
  const kept: number[] = [];
  for (let index = 0; index < length; index++) kept.push(cells[index]);
  return kept;
}

function laneOf(column: Column, ids: readonly string[], code: number): Column {
  const length = column.length / ids.length;
  return column.subarray(code * length, (code + 1) * length);
}

export function describeCell(meaning: Meaning, cell: number): number | string | string[] {
  if (meaning.kind === 'codes') return meaning.ids[cell];
  return meaning.kind === 'flags' ? meaning.ids.filter((_, code) => cell & (1 << code)) : cell;
}

/** An empty cell of a `codes` column means its first id, so that id must stay first. */
export function saveColumn(column: Column, meaning: Meaning): SavedColumn {
  if (meaning.kind === 'numbers') return withoutTrailingZeros(column);
  if (meaning.kind !== 'lanes')
    return withoutTrailingZeros(column).map((cell) => describeCell(meaning, cell)) as SavedColumn;
  const lanes = meaning.ids.map((id, code) => [id, withoutTrailingZeros(laneOf(column, meaning.ids, code))] as const);
  return Object.fromEntries(lanes.filter(([, cells]) => cells.length > 0));
}

function codeOf(ids: readonly string[], id: unknown, field: string): number {
  const code = ids.indexOf(id as string);
  if (code < 0) throw new InvalidInput(field, `${quote(id)} is not known`);
  return code;
}

function cellOf(meaning: Meaning, saved: unknown, field: string): unknown {
  if (meaning.kind === 'codes') return codeOf(meaning.ids, saved, field);
  if (meaning.kind !== 'flags' || !Array.isArray(saved)) return saved;
  return saved.reduce((mask: number, id) => mask | (1 << codeOf(meaning.ids, id, field)), 0);
}

function fill(column: Column, meaning: Meaning, saved: unknown, field: string): void {
  if (!Array.isArray(saved) || saved.length > column.length)
    throw new InvalidInput(field, `must be a list of at most ${column.length}`);
  saved.forEach((savedCell, index) => {
    const cell = cellOf(meaning, savedCell, field);
    if (Number.isFinite(cell)) column[index] = cell as number;
    // A typed array wraps or truncates what does not fit.
    if (column[index] !== cell) throw new InvalidInput(field, `cannot hold ${quote(savedCell)}`);
  });
}

/** Writes into a zeroed column. */
export function loadColumn(column: Column, meaning: Meaning, saved: unknown, field: string): void {
  if (meaning.kind !== 'lanes') {
    fill(column, meaning, saved, field);
    return;
  }
  for (const [id, cells] of Object.entries(saved ?? {})) {
    fill(laneOf(column, meaning.ids, codeOf(meaning.ids, id, field)), meaning, cells, `${field}.${id}`);
  }
}
