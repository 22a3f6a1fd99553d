import {
  FACE_IDS,
  faceName,
  formatNumber,
  type GameEvent,
  HANDS,
  Hand,
  HERO_KEY,
  listed,
  plural,
  STATUSES,
  Status,
} from '../../game/index.ts';

export type EntryKind =
  'floor' | 'level' | 'bossEncounter' | 'bossVictory' | 'turn' | 'hero' | 'enemy' | 'relic' | 'note';

export interface HistoryEntry {
  kind: EntryKind;
  text: string;
}

export const LONGEST_HISTORY = 300;

const ACTION_RESULTS = { attack: 'Attack for', defend: 'Defend for', special: 'Special for' };

function damageText({ who, source, amount, blocked }: Extract<GameEvent, { type: 'damage' }>): string {
  const lost = amount > 0 ? `loses ${formatNumber(amount)} HP` : 'is unhurt';
  return `${who.name} ${lost}${source && who.key === HERO_KEY ? ` (${source})` : ''}${blocked > 0 ? `, ${formatNumber(blocked)} blocked` : ''}.`;
}

function describe(event: GameEvent): [EntryKind, string] | null {
  const side = 'who' in event && event.who.key !== HERO_KEY ? 'enemy' : 'hero';
  switch (event.type) {
    case 'floor':
      return ['floor', `Entering floor ${event.floor}: ${event.name}.`];
    case 'level':
      return ['level', `Level ${event.level}: ${event.room}.`];
    case 'encounter':
      return ['enemy', `You face ${listed(event.names, 'and')}.`];
    case 'bossEncounter':
      return ['bossEncounter', `${event.name}, boss of floor ${event.floor}, blocks your path.`];
    case 'bossVictory':
      return ['bossVictory', `You defeated ${event.name}, boss of floor ${event.floor}.`];
    case 'turn':
      return ['turn', `Turn ${event.turn}.`];
    case 'discard':
      return [
        'hero',
        `You discard ${listed(
          event.cards.map((card) => faceName(FACE_IDS.indexOf(card))),
          'and',
        )}.`,
      ];
    case 'potion':
      return ['hero', `You use your ${event.name}.`];
    case 'hand':
      return ['hero', `${HANDS[Hand[event.hand]].name}: ${ACTION_RESULTS[event.action]} ${formatNumber(event.total)}.`];
    case 'notice':
      return ['relic', `${event.name}: ${event.text}.`];
    case 'move':
      return ['enemy', `${event.who.name} uses ${event.name}.`];
    case 'stunned':
      return [side, `${event.who.name} is stunned, and does nothing.`];
    case 'damage':
      return [side, damageText(event)];
    case 'dodge':
      return [side, `${event.who.name} dodges.`];
    case 'heal':
      return [side, `${event.who.name} heals ${formatNumber(event.amount)} HP.`];
    case 'block':
      return side === 'enemy' ? [side, `${event.who.name} gains ${formatNumber(event.amount)} Block.`] : null;
    case 'status':
      return [side, `${event.who.name} gains ${event.amount} ${STATUSES[Status[event.status]].name}.`];
    case 'ginto':
      return ['note', `You ${event.amount > 0 ? 'gain' : 'lose'} ${formatNumber(Math.abs(event.amount))} Ginto.`];
    case 'charge':
      return ['note', `You ${event.amount > 0 ? 'gain' : 'lose'} ${plural(Math.abs(event.amount), 'Special charge')}.`];
    case 'summon':
      return [side, `${event.who.name} joins the fight.`];
    case 'transform':
      return ['bossEncounter', `${event.who.name} transforms.`];
    case 'death':
      return [side, `${event.who.name} falls.`];
    case 'difficulty':
      return event.tier === event.was ? null : ['note', `Difficulty moves from ${event.was} to ${event.tier}.`];
    case 'secondWind':
      return ['note', 'Second wind: you rise at half health.'];
    case 'revive':
      return [side, `${event.who.name} returns from death.`];
    case 'sold':
      return ['note', `You sell ${event.name} for ${event.price} Ginto.`];
    case 'reroll':
      return ['note', `You pay ${event.price} Ginto for new wares.`];
    case 'gain':
      return ['note', `You gain ${event.name}.`];
    case 'runEnd':
      return ['floor', event.victory ? 'The run is won.' : 'The run is over.'];
    default:
      return null;
  }
}

export function historyOf(events: readonly GameEvent[]): HistoryEntry[] {
  return events.flatMap((event, index) => {
    const next = events[index + 1];
    const isToldByNotice = 'source' in event && next?.type === 'notice' && next.name === event.source;
    const entry = isToldByNotice && event.type !== 'damage' ? null : describe(event);
    return entry ? { kind: entry[0], text: entry[1] } : [];
  });
}
