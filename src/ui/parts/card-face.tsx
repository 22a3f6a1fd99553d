import { SUIT_ICONS } from '../../content/goods.ts';
import { type CardView, type Icon as IconName, RANK_IDS, SUIT_IDS } from '../../game/index.ts';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';
import { steady } from './steady.ts';
import type { TipText } from './tip.tsx';

const COURT: Partial<Record<string, { title: string; icon: IconName }>> = {
  J: { title: 'Mandirigma', icon: 'gi:tribal-shield' },
  Q: { title: 'Babaylan', icon: 'gi:ceremonial-mask' },
  K: { title: 'Datu', icon: 'gi:tribal-mask' },
};

export type Face = Pick<CardView, 'rank' | 'suit'> & Partial<CardView>;

/** What a card has to say beyond its name, if anything. */
export function cardTip({ name, enchantment, mark, faceDown }: CardView): TipText | null {
  if (faceDown)
    return { name, lines: ['It scores as usual if you play it. While you hold it, it counts for nothing.'] };
  const traits = [mark, enchantment].filter((trait) => trait !== null);
  if (traits.length === 0) return null;
  return { name, lines: traits.map((trait) => `${trait.name}: ${trait.lines.join(' ')}`) };
}

export const CardFace = steady(({ card }: { card: Face }) => {
  if (card.faceDown)
    return (
      <span class="face back" aria-hidden="true">
        <span class="art">
          <Icon name="gi:semi-closed-eye" />
        </span>
      </span>
    );
  const rank = RANK_IDS[card.rank];
  const court = COURT[rank];
  return (
    <span
      class={classes(
        'face',
        SUIT_IDS[card.suit],
        court && 'court',
        rank === 'A' && 'ace',
        card.enchantment && 'enchanted',
      )}
      aria-hidden="true"
    >
      <span class="corner">
        <b>{rank}</b>
        <Icon name={SUIT_ICONS[card.suit]} />
      </span>
      <span class="art">
        <Icon name={court?.icon ?? SUIT_ICONS[card.suit]} />
      </span>
      {card.mark && (
        <span class="mark" data-mark={card.mark.id}>
          <Icon name={card.mark.icon} />
        </span>
      )}
      {court && <span class="court-title">{court.title}</span>}
      {card.enchantment && (
        <span class="seal">
          <Icon name={card.enchantment.icon} />
        </span>
      )}
    </span>
  );
});
