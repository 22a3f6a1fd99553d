import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A screen's heading. It takes focus when the screen arrives, so that a keyboard or screen reader starts at the top. */
export function Heading({ class: kind, children }: { class?: string; children: ComponentChildren }): JSX.Element {
  const ref = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!document.querySelector('dialog[open]')) ref.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={ref} class={kind} tabIndex={-1}>
      {children}
    </h1>
  );
}
