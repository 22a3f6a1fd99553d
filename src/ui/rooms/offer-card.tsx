import type { ComponentChildren, JSX } from 'preact';
import type { ItemView } from '../../game/index.ts';
import { Pressable } from '../parts/button.tsx';
import { classes } from '../parts/classes.ts';
import { Icon } from '../parts/icon.tsx';
import { Lines } from '../parts/tip.tsx';

interface OfferCardProps {
  item: ItemView;
  /** What sort of thing it is, in a word or two. */
  label?: string;
  unavailable?: boolean;
  onPress: () => void;
  children?: ComponentChildren;
}

/** Something to choose. All that it does is written on it, so nothing needs a hover. */
export function OfferCard({ item, label, unavailable, onPress, children }: OfferCardProps): JSX.Element {
  return (
    <Pressable class={classes('offer', item.rarity)} data-item={item.id} unavailable={unavailable} onPress={onPress}>
      <span class="medal">
        <Icon name={item.icon} />
      </span>
      <strong>{item.name}</strong>
      {label && (
        <small>
          {label}
          {item.counter && `, now ${item.counter}`}
        </small>
      )}
      <span class="text">
        <Lines text={item} />
      </span>
      {children}
    </Pressable>
  );
}

export function Price({ amount }: { amount: number }): JSX.Element {
  return (
    <span class="price">
      <Icon name="gi:two-coins" />
      {amount}
      <span class="visually-hidden"> Ginto</span>
    </span>
  );
}
