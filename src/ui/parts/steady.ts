import { useComputed } from '@preact/signals';
import isEqual from 'fast-deep-equal';
import { Component, type ComponentChildren, type ComponentClass } from 'preact';
import { useRef } from 'preact/hooks';
import { keepFocus } from '../input/focus.ts';
import { hasSpareTime, inSpareTime, type JobKind } from '../spare-time.ts';

// Every command makes a whole new view, most of which says what the last one did. So these compare by content.

type Render<Props> = (props: Props) => ComponentChildren;

function comparing<Props>(
  render: Render<Props>,
  waitsAs: JobKind | null,
  mayStartEmpty = false,
): ComponentClass<Props> {
  return class extends Component<Props> {
    #isEmpty = mayStartEmpty && !hasSpareTime();

    readonly #catchUp = (): void => {
      this.#isEmpty = false;
      keepFocus();
      this.forceUpdate();
    };

    override shouldComponentUpdate(props: Props, state: object): boolean {
      // A signal asks for a render by setting a new, empty state.
      if (state === this.state && isEqual(props, this.props)) return false;
      if (waitsAs === null || hasSpareTime(waitsAs)) return true;
      inSpareTime(this.#catchUp, waitsAs);
      return false;
    }

    render(): ComponentChildren {
      if (!this.#isEmpty) return render(this.props);
      inSpareTime(this.#catchUp, 'leading');
      return null;
    }
  };
}

/** A component that renders again only when its props differ, or a signal that it reads. They must be plain data. */
export function steady<Props = object>(render: Render<Props>): ComponentClass<Props> {
  return comparing(render, null);
}

/** The same, but it may be a few frames behind. So its controls must act on the game as it is, not as they show it. */
export function unhurried<Props = object>(render: Render<Props>, kind: JobKind = 'small'): ComponentClass<Props> {
  return comparing(render, kind);
}

/** Unhurried even to appear, for something that fades in. */
export function belated<Props>(render: Render<Props>): ComponentClass<Props> {
  return comparing(render, 'leading', true);
}

/** Some plain data that `read` takes from signals. The component renders again only when that differs. */
export function useSlice<Slice>(read: () => Slice): Slice {
  const last = useRef<Slice>(undefined);
  return useComputed(() => {
    const next = read();
    if (!isEqual(last.current, next)) last.current = next;
    return last.current as Slice;
  }).value;
}
