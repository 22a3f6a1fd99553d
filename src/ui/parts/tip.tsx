import { computePosition, flip, offset, shift } from '@floating-ui/dom';
import { signal } from '@preact/signals';
import type { ButtonHTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { glossesFor } from './keywords.ts';

export interface TipText {
  name: string;
  lines: readonly string[];
  lore?: string;
}

const shown = signal<{ anchor: HTMLElement; text: TipText } | null>(null);

export function hideTip(): void {
  shown.value = null;
}

type TipHandlers = Pick<
  ButtonHTMLAttributes<HTMLButtonElement>,
  'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur'
> & {
  'aria-description': string;
};

/** Makes a button explain itself on hover, focus and tap, and to a screen reader. */
export function withTip(text: TipText): TipHandlers {
  const reveal = ({ currentTarget }: Event): void => {
    shown.value = { anchor: currentTarget as HTMLElement, text };
  };
  return {
    'aria-description': [...text.lines, ...glossesFor(text.lines)].join(' '),
    onPointerEnter: reveal,
    // A finger leaves as soon as it lifts, so its tip stays until the next touch.
    onPointerLeave: ({ pointerType }) => pointerType === 'mouse' && hideTip(),
    onFocus: reveal,
    onBlur: hideTip,
  };
}

type TipProps = ButtonHTMLAttributes<HTMLButtonElement> & { tip: TipText };

export function Tip({ tip, ...button }: TipProps): JSX.Element {
  return <button type="button" {...withTip(tip)} {...button} />;
}

export function Lines({ text }: { text: Omit<TipText, 'name'> }): JSX.Element {
  return (
    <>
      {text.lines.map((line) => (
        <span class="line" key={line}>
          {line}
        </span>
      ))}
      {glossesFor(text.lines).map((gloss) => (
        <span class="line gloss" key={gloss}>
          {gloss}
        </span>
      ))}
      {text.lore && <span class="line lore">{text.lore}</span>}
    </>
  );
}

addEventListener('keydown', ({ key }) => key === 'Escape' && hideTip());
addEventListener('pointerdown', ({ target }) => shown.peek()?.anchor.contains(target as Node) || hideTip());

/** The one tooltip. It is a popover, so that it shows above a dialog too. */
export function Tooltip(): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const current = shown.value;
  useLayoutEffect(() => {
    const tooltip = ref.current as HTMLDivElement;
    tooltip.togglePopover(false);
    if (!current?.anchor.isConnected) return;
    tooltip.togglePopover(true);
    const middleware = [offset(8), flip(), shift({ padding: 8, crossAxis: true })];
    computePosition(current.anchor, tooltip, { placement: 'top', strategy: 'fixed', middleware }).then(({ x, y }) => {
      tooltip.style.translate = `${x}px ${y}px`;
    });
  }, [current]);
  return (
    <div class="tooltip" popover="manual" ref={ref} aria-hidden="true">
      {current && <strong>{current.text.name}</strong>}
      {current && <Lines text={current.text} />}
    </div>
  );
}
