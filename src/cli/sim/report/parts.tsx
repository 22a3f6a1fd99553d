import type { ComponentChildren, JSX } from 'preact';

export interface Key {
  readonly name: string;
  readonly colour: string;
}

interface ChartProps {
  title: string;
  note: string;
  svg: string;
  /** Shown only when there is more than one. */
  keys?: readonly Key[];
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** As many abreast as fit. */
export function Cards({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="cards">{children}</div>;
}

export function Chart({ title, note, svg, keys = [] }: ChartProps): JSX.Element {
  return (
    <figure>
      <figcaption>
        <h3>{title}</h3>
        <p>{note}</p>
      </figcaption>
      <div role="img" aria-label={title} dangerouslySetInnerHTML={{ __html: svg }} />
      {keys.length > 1 && (
        <ul class="keys">
          {keys.map(({ name, colour }) => (
            <li key={name} style={{ '--key': colour }}>
              {name}
            </li>
          ))}
        </ul>
      )}
    </figure>
  );
}

/** The first row and the first column are headings. It scrolls sideways where it must, by keyboard too. */
export function Table({ title, rows }: { title: string; rows: readonly (readonly string[])[] }): JSX.Element {
  const [headings, ...body] = rows;
  return (
    <figure>
      <figcaption>
        <h3>{title}</h3>
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus. */}
      <div class="scrolls" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {body.map(([name, ...cells]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}

/** Stands where a measurement that was not asked for would go. */
export function Unmeasured({ what, option }: { what: string; option: string }): JSX.Element {
  return (
    <p class="unmeasured">
      Add <code>{option}</code> to measure {what}.
    </p>
  );
}
