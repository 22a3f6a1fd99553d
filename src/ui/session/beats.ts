import type { Signal } from '@preact/signals';
import {
  clamp,
  type FighterView,
  formatNumber,
  type GameEvent,
  type GameView,
  type HandEvent,
  HERO_KEY,
  STATUSES,
  Status,
  SUIT_IDS,
} from '../../game/index.ts';
import { cue, playSound } from '../theatre.ts';
import { banners, floats, jolt, notices } from './flourishes.ts';

/** One moment of playback: something to do, then a pause at normal speed. */
export interface Beat {
  ms: number;
  /** `isHurried` when the player has moved on: then only what carries information still shows. */
  run(isHurried: boolean): void;
}

/** A hand in the middle of the stage, with this many of its cards and breakdown lines counted so far. */
export interface Scoring {
  hand: HandEvent;
  counted: number;
}

export interface Screen {
  shown: Signal<GameView>;
  scoring: Signal<Scoring | null>;
  /** Where the command ends up. */
  after: GameView;
}

const CRUSHING = 0.6;

function act(ms: number, flourish: () => void): Beat {
  return { ms, run: (isHurried) => isHurried || flourish() };
}

function always(ms: number, run: () => void): Beat {
  return { ms, run };
}

function fighterIn(view: GameView, key: string): FighterView | undefined {
  return key === HERO_KEY ? view.hero : view.fight.enemies.find((enemy) => enemy.key === key);
}

function patch({ shown }: Screen, key: string, changes: object): void {
  const view = shown.peek();
  const enemies = view.fight.enemies.map((enemy) => (enemy.key === key ? { ...enemy, ...changes } : enemy));
  shown.value =
    key === HERO_KEY ? { ...view, hero: { ...view.hero, ...changes } } : { ...view, fight: { ...view.fight, enemies } };
}

function scoringBeats({ scoring }: Screen, hand: HandEvent): Beat[] {
  const count = (counted: number, ms: number, relic?: number): Beat =>
    act(ms, () => {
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
    act(hand.action === 'defend' ? 0 : 240, () => {
      if (hand.action !== 'defend') cue({ kind: hand.action === 'attack' ? 'strike' : 'cast', figure: HERO_KEY });
    }),
  ];
}

function damageBeat(screen: Screen, event: Extract<GameEvent, { type: 'damage' }>, element: number): Beat {
  const { who, amount, blocked, hp, block } = event;
  const figure = who.key;
  const isHero = figure === HERO_KEY;
  return act(isHero ? 260 : 300, () => {
    const force = clamp(
      ((isHero ? 3 : 1.5) * amount) / (fighterIn(screen.shown.peek(), figure)?.maxHp ?? amount),
      0,
      1,
    );
    const suit = isHero ? null : (SUIT_IDS[element] ?? null);
    patch(screen, figure, { hp, block });
    if (blocked > 0) floats.add({ figure, kind: 'block', text: `${formatNumber(blocked)} blocked` });
    if (amount > 0)
      floats.add({ figure, kind: force > CRUSHING ? 'crushing' : 'damage', text: `−${formatNumber(amount)}` });
    cue(amount > 0 ? { kind: 'hit', figure, force, element: suit } : { kind: 'guard', figure });
    playSound(amount === 0 ? 'blocked' : isHero ? 'hurt' : 'hit', { force, element: suit });
  });
}

function fighterBeat(screen: Screen, event: Extract<GameEvent, { who: unknown }>, element: number): Beat | null {
  const figure = event.who.key;
  const settled = fighterIn(screen.after, figure);
  switch (event.type) {
    case 'damage':
      return damageBeat(screen, event, element);
    case 'move':
      return act(event.style === 'strike' ? 260 : 420, () => {
        floats.add({ figure, kind: 'word', text: event.name });
        patch(screen, figure, { intent: null });
        cue({ kind: event.style, figure });
        if (event.style === 'windUp') playSound('windUp');
      });
    case 'heal':
      return act(160, () => {
        patch(screen, figure, { hp: event.hp });
        floats.add({ figure, kind: 'heal', text: `+${formatNumber(event.amount)}`, source: event.source });
        cue({ kind: 'heal', figure });
        playSound('heal');
      });
    case 'block':
      return act(200, () => {
        patch(screen, figure, { block: event.block });
        floats.add({ figure, kind: 'block', text: `+${formatNumber(event.amount)} Block`, source: event.source });
        cue({ kind: 'guard', figure });
        playSound('block');
      });
    case 'status':
      return act(160, () => {
        const { name, icon } = STATUSES[Status[event.status]];
        if (settled) patch(screen, figure, { statuses: settled.statuses });
        floats.add({ figure, kind: 'status', text: `+${event.amount} ${name}`, icon });
        playSound('status');
      });
    case 'dodge':
    case 'stunned':
      return act(350, () => {
        floats.add({ figure, kind: 'word', text: event.type === 'dodge' ? 'Dodged' : 'Stunned' });
        if (event.type === 'dodge') cue({ kind: 'dodge', figure });
        playSound(event.type === 'dodge' ? 'dodge' : 'status');
      });
    case 'summon':
      return act(400, () => {
        const view = screen.shown.peek();
        const arrival = screen.after.fight.enemies
          .filter((enemy) => enemy.key === figure)
          .map((enemy) => ({ ...enemy, intent: null }));
        screen.shown.value = { ...view, fight: { ...view.fight, enemies: [...arrival, ...view.fight.enemies] } };
      });
    case 'transform':
      return always(800, () => {
        patch(screen, figure, { phase: 2 });
        banners.add({ kind: 'plain', title: 'Second phase' });
        playSound('transform');
      });
    case 'revive':
      return always(900, () => {
        banners.add({ kind: 'plain', title: `${event.who.name} returns` });
        playSound('secondWind');
      });
    case 'death':
      return always(420, () => {
        patch(screen, figure, { hp: 0 });
        // A hero with a second wind is about to get up again.
        if (figure !== HERO_KEY || screen.after.phase === 'defeat') cue({ kind: 'die', figure });
        playSound('death');
      });
    default:
      return null;
  }
}

function storyBeat({ after }: Screen, event: GameEvent): Beat | null {
  switch (event.type) {
    case 'notice':
      return always(90, () => {
        notices.add(event);
        jolt(event.relic);
      });
    case 'floor':
      return always(0, () => {
        banners.add({ kind: 'floor', over: `Floor ${event.floor}`, title: event.name });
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
      return act(120, () => floats.add({ figure: HERO_KEY, kind: 'status', icon: 'gi:gong', text: 'Special charged' }));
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
      return always(0, () => playSound('step'));
    default:
      return null;
  }
}

/** How a command's events play out. Nothing here can change what happened. */
export function beatsOf(screen: Screen, events: readonly GameEvent[]): Beat[] {
  let element: number = SUIT_IDS.length;
  return events.flatMap((event) => {
    if (event.type === 'hand') {
      element = event.element;
      return scoringBeats(screen, event);
    }
    return ('who' in event ? fighterBeat(screen, event, element) : storyBeat(screen, event)) ?? [];
  });
}
