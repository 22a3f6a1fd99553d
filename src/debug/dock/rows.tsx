import type { JSX } from 'preact';

export type Row = readonly [name: string, value: string | number];

/** Names on the left and values on the right. */
export function Rows({ title, rows }: { title: string; rows: readonly Row[] }): JSX.Element {
  return (
    <table class="debug-rows">
      <caption>{title}</caption>
      <tbody>
        {rows.map(([name, value]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
