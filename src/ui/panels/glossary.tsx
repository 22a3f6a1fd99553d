import type { JSX } from 'preact';
import { SUIT_ICONS } from '../../content/goods.ts';
import { TUNING } from '../../content/tuning.ts';
import { formatPercent, Hand, type Icon as IconName, STATUSES, SUIT_NAMES, WEAK_TO } from '../../game/index.ts';
import { Icon } from '../parts/icon.tsx';
import { KEYWORDS } from '../parts/keywords.ts';

type Entry = readonly [IconName, string, string];

const SECTIONS: Record<string, readonly Entry[]> = {
  'A turn': [
    [
      'gi:poker-hand',
      'Your hand',
      'You hold eight cards. Choose one to five that make a poker hand, then choose what it does. The rest stay for next turn.',
    ],
    [
      'gi:broadsword',
      'Attack',
      'Hits the enemy that you aim at. Damage left over from a kill carries on to those behind.',
    ],
    [
      'gi:checked-shield',
      'Defend and Block',
      "Block absorbs damage before your HP does. Yours halves each turn, and an enemy's lasts until it acts, unless it is Steadfast.",
    ],
    [
      'gi:gong',
      'Special',
      `Hits every enemy and adds the effect of your largest suit. It costs a charge. Straights and better hands earn sparks, and ${TUNING.sparksPerCharge} sparks make a charge.`,
    ],
    [
      'gi:card-discard',
      'Discard',
      'Swaps up to five cards for new ones without ending your turn. You usually have three a fight.',
    ],
    [
      'gi:crossed-swords',
      'Intent',
      `The sign over an enemy is exactly what it will do next. Those behind the front one hit for ${formatPercent(TUNING.backRowShare)}.`,
    ],
    [
      'gi:enrage',
      'Enrage',
      `Usually from turn ${TUNING.enrageTurn}, or ${TUNING.bossEnrageTurn} against a boss, enemies hit harder every turn.`,
    ],
  ],
  'A run': [
    [
      'gi:3d-stairs',
      'Floors',
      'Ten floors of ten levels. Every tenth level is a boss, and beating it heals you fully.',
    ],
    [
      'gi:tribal-pendant',
      'Relics',
      'They bend the rules for as long as you hold them. Copies add up, and each boss opens another slot.',
    ],
    [
      'gi:laurels',
      'Mastery',
      `Each level of it makes one hand deal more: from ${formatPercent(TUNING.masteryPerLevel[Hand.pair])} for a Pair to ${formatPercent(TUNING.masteryPerLevel[Hand.four_of_a_kind])} for Four of a Kind and above.`,
    ],
    [
      'gi:heart-plus',
      'Vigor, Might and Grace',
      'They grow as you descend. Vigor multiplies your HP and Defend, and Might your damage. Grace, slower than Vigor, multiplies Block and healing from relics. Might alone will not keep up: build for it.',
    ],
    [
      'gi:crowned-skull',
      'Readiness',
      'Fights and relics won on a floor, and potions held, prepare you for its boss. Rush, and it is stronger.',
    ],
    [
      'gi:feathered-wing',
      'Second wind',
      'In Standard mode, once a chapter (floors 1–3, 4–6 and 7–10), you rise from defeat at half HP. In Story mode, always.',
    ],
  ],
  Elements: SUIT_NAMES.map((name, suit) => [
    SUIT_ICONS[suit],
    `${name} (${['fire', 'water', 'earth', 'air'][suit]})`,
    `A hand's element is its largest suit. ${name} enemies resist ${name} and are weak to ${SUIT_NAMES[WEAK_TO[suit]]}.`,
  ]),
  'Statuses, at one stack': STATUSES.map(({ icon, name }) => [icon, name, KEYWORDS.get(name) ?? '']),
};

export function Glossary(): JSX.Element {
  return (
    <>
      {Object.entries(SECTIONS).map(([title, entries]) => (
        <section key={title}>
          <h3>{title}</h3>
          <dl class="glossary">
            {entries.map(([icon, term, meaning]) => (
              <div key={term}>
                <dt>
                  <Icon name={icon} />
                  {term}
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </>
  );
}
