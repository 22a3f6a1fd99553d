import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from './classes.ts';
import { hideTip } from './tip.tsx';

interface DialogProps {
  title: string;
  class?: string;
  /** Left out when the dialog asks something that must be answered. */
  onClose?: () => void;
  children: ComponentChildren;
}

/** The browser traps focus, makes the page behind inert, and gives focus back afterwards. */
export function Dialog({ title, onClose, children, class: kind }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    // In a replay it is only part of the picture, and must not shut out the viewer's controls.
    if (dialog.closest('[inert]')) dialog.show();
    else dialog.showModal();
    dialog.querySelector('h2')?.focus();
    hideTip();
    return () => {
      dialog.close();
      hideTip();
    };
  }, []);
  const dismiss = (event: Event): void => {
    event.preventDefault();
    onClose?.();
  };
  // A browser may close a dialog without asking, as a phone's Back does the second time.
  const insist = (): void => {
    if (!ref.current?.isConnected || ref.current.open) return;
    if (onClose) onClose();
    else ref.current.showModal();
  };
  return (
    <dialog
      ref={ref}
      class={classes('dialog', kind)}
      aria-labelledby={titleId}
      onCancel={dismiss}
      onClose={insist}
      onKeyDown={(event) => event.key === 'Escape' && !event.defaultPrevented && dismiss(event)}
      onClick={(event) => event.target === ref.current && dismiss(event)}
    >
      <div class="dialog-head">
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
        {onClose && (
          <button type="button" class="tool" aria-label="Close" data-back onClick={onClose}>
            <span class="cross" />
          </button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
