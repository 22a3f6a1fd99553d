import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A screen's heading. When the screen arrives it takes focus and is scrolled to, so that everyone starts at the top. */
export function Heading({ class: kind, children }: { class?: string; children: ComponentChildren }): JSX.Element {
  const ref = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    ref.current?.closest('.screen')?.scrollTo(0, 0);
    if (!document.querySelector('dialog[open]')) ref.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={ref} class={kind} tabIndex={-1}>
      {children}
    </h1>
  );
}
