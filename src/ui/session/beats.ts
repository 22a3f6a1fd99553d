import { type GameEvent, type HandEvent, HERO_KEY } from '../../game/index.ts';
import { cue, playSound } from '../theatre.ts';
import { act, always, type Beat, type Screen } from './beat.ts';
import { fighterBeat } from './fighter-beats.ts';
import { addNotice, banners, floats, jolt, notices } from './flourishes.ts';

/** The count quickens as it climbs, so that a long breakdown builds up instead of dragging. */
const QUICKENING = 0.04;
const FASTEST_COUNT = 0.45;

function scoringBeats({ scoring }: Screen, hand: HandEvent): Beat[] {
  const count = (counted: number, ms: number, relic?: number): Beat =>
    act(ms * Math.max(FASTEST_COUNT, 1 - QUICKENING * counted), () => {
      scoring.value = { hand, counted };
      playSound(relic === undefined ? 'count' : 'relic', { step: counted });
      jolt(relic);
    });
  const lines = hand.ledger.slice(1);
  const steps = hand.cards.length + lines.length;
  return [
    ...hand.cards.map((_, card) => count(card + 1, 70)),
    ...lines.map((line, index) => count(hand.cards.length + index + 1, line.part === 'relic' ? 170 : 120, line.relic)),
    count(steps + 1, 220),
  ];
}

function storyBeat({ after }: Screen, event: GameEvent): Beat | null {
  switch (event.type) {
    case 'notice':
      return always(40, (isHurried) => {
        addNotice(event.name, event.text);
        if (!isHurried) jolt(event.relic);
      });
    case 'floor':
      return always(0, () => {
        banners.add({ kind: event.floor > 1 ? 'floor' : 'plain', over: `Floor ${event.floor}`, title: event.name });
        playSound('descend');
      });
    case 'bossEncounter':
      return always(0, () => {
        banners.add({ kind: 'boss', over: `Boss of floor ${event.floor}`, title: event.name, under: event.lore });
        playSound('bossEntrance');
      });
    case 'secondWind':
      return always(700, () => {
        banners.add({ kind: 'plain', title: 'Second wind', under: 'You rise again, and their rage is spent.' });
        playSound('secondWind');
      });
    case 'outcome':
      return act(event.victory ? 450 : 800, () => event.victory && playSound('fightWon'));
    case 'runEnd':
      return always(0, () => playSound(event.victory ? 'victory' : 'defeat'));
    case 'ginto':
      return act(120, () => {
        floats.add({
          figure: HERO_KEY,
          kind: 'status',
          icon: 'gi:two-coins',
          text: `${event.amount > 0 ? '+' : '−'}${Math.abs(event.amount)} Ginto`,
        });
        playSound('coin');
      });
    case 'charge':
      return act(120, () =>
        floats.add({
          figure: HERO_KEY,
          kind: 'status',
          icon: 'gi:gong',
          text: event.amount > 0 ? 'Special charged' : 'Charge lost',
        }),
      );
    case 'turn':
      return act(0, () => after.phase === 'fight' && playSound('deal'));
    case 'discard':
    case 'potion':
    case 'gain':
      return always(0, () => playSound(event.type));
    case 'sold':
    case 'reroll':
      return always(0, () => playSound('coin'));
    case 'level':
      return always(0, () => {
        notices.clear();
        playSound('step');
      });
    default:
      return null;
  }
}

/** The hero's blow lands this long after it starts. */
const SWING_MS = 230;

/** How a command's events play out. Nothing here can change what happened. */
export function beatsOf(screen: Screen, events: readonly GameEvent[]): Beat[] {
  const hand = events.find((event) => event.type === 'hand');
  const blow = events.find((event) => event.type === 'damage' && event.source === screen.after.hero.name);
  const swing = act(SWING_MS, () => cue({ kind: hand?.action === 'attack' ? 'strike' : 'cast', figure: HERO_KEY }));
  return events.flatMap((event) => {
    if (event.type === 'hand') return scoringBeats(screen, event);
    const beat = 'who' in event ? fighterBeat(screen, event, hand?.element) : storyBeat(screen, event);
    return [event === blow ? swing : [], beat ?? []].flat();
  });
}
