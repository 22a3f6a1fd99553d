import { countBits, type GameView, HANDS, Hand, MOST_CARDS_PLAYED, SUIT_NAMES, WEAK_TO } from '../../game/index.ts';
import type { Plan } from './plan.ts';

interface Lesson {
  readonly id: string;
  /** What it says now, or null when this is not the moment for it. */
  readonly text: (view: GameView, plan: Plan) => string | null;
}

const HEAVY_SHARE_OF_HP = 0.08;

function firstHand(_: GameView, plan: Plan): string {
  const hand = plan.preview?.hand;
  if (!hand)
    return 'Choose cards that match. Two of one rank make a Pair, and five of one suit a Flush. Best picks for you.';
  if (hand.hand === 'high_card') return 'No match yet. Look for cards with the same number or letter, or press Best.';
  const extras =
    countBits(plan.cards.value) < MOST_CARDS_PLAYED ? ' Spare cards add points too, up to five in all.' : '';
  return `${HANDS[Hand[hand.hand]].name}!${extras} Now press Attack: the number on it is exact.`;
}

function heavyBlow({ fight, hero }: GameView): string | null {
  const striker = fight.enemies.find(({ intent }) => (intent?.damage ?? 0) >= HEAVY_SHARE_OF_HP * hero.maxHp);
  return striker
    ? `${striker.name} is about to hit hard. Play your cards as Defend to gain Block, which takes the blow for you.`
    : null;
}

function weakness({ fight: { enemies } }: GameView): string | null {
  const enemy = enemies.find(({ element }) => element in WEAK_TO);
  if (!enemy || enemies.length < 2) return null;
  return `Choose an enemy to aim at it and learn about it. ${enemy.name} is weak to hands that are mostly ${SUIT_NAMES[WEAK_TO[enemy.element]]}.`;
}

/** Taught in the first real fights, one a turn, in this order where several apply. */
export const LESSONS: readonly Lesson[] = [
  { id: 'hands', text: firstHand },
  {
    id: 'intents',
    text: () =>
      'The sign over each enemy is exactly what it will do after your hand. Choose cards to see how the turn would end.',
  },
  {
    id: 'armour',
    text: ({ fight }) =>
      fight.enemies.some(({ block }) => block > 0)
        ? 'The blue plating on a health bar is Block. Your damage must break it before it reaches HP.'
        : null,
  },
  { id: 'defend', text: heavyBlow },
  {
    id: 'discard',
    text: ({ hero }) =>
      hero.discards > 0
        ? 'Poor cards? Choose them and press Discard. It does not end your turn, and the small card button shows your odds.'
        : null,
  },
  {
    id: 'special',
    text: ({ hero, fight }) =>
      hero.charges > 0 && fight.enemies.length > 1
        ? 'Special hits every enemy and spends a charge. Straights and better hands earn more.'
        : null,
  },
  { id: 'elements', text: weakness },
  { id: 'references', text: () => 'Stuck? Hint shows a strong play. The menu has every poker hand, and a glossary.' },
];
