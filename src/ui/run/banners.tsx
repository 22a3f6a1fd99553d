import type { JSX } from 'preact';
import { banners } from '../session/flourishes.ts';

/** Name cards for a floor, a boss or a turn of fortune. They never take input. */
export function Banners(): JSX.Element {
  return (
    <div class="banners" aria-hidden="true">
      {banners.items.value.map(({ id, kind, over, title, under }) => (
        <div key={id} class={`banner ${kind}`}>
          {over && <small>{over}</small>}
          <strong>{title}</strong>
          {under && <em>{under}</em>}
        </div>
      ))}
    </div>
  );
}
