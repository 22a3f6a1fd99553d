export interface Table {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** What a reader must know to take the figures rightly. */
  readonly note?: string;
}

export const TARGET_COLUMNS = ['Measure', 'Result', 'Target', 'Holds'];

/** Three significant digits, or all of the whole ones. */
export function figure(value: number, unit = ''): string {
  const digits = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: value >= 1 ? 3 : 2 };
  return `${value.toLocaleString('en', digits)}${unit === '' || unit === '%' ? '' : ' '}${unit}`;
}

export function verdict(holds: boolean): string {
  return holds ? 'yes' : '**no**';
}

/** The last two cells of a row, whose target is the `most` allowed. */
export function judge(value: number, unit: string, most?: number): string[] {
  return most === undefined ? ['', ''] : [figure(most, unit), verdict(value <= most)];
}

export function rowOf(measure: string, value: number, unit: string, most?: number): string[] {
  return [measure, figure(value, unit), ...judge(value, unit, most)];
}

export function markdownOf({ title, columns, rows, note }: Table): string {
  const lines = [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return [`### ${title}`, lines.join('\n'), ...(note ? [note] : [])].map((block) => `${block}\n`).join('\n');
}
