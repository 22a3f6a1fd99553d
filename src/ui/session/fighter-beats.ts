import {
  clamp,
  type FighterView,
  formatNumber,
  type GameEvent,
  type GameView,
  HERO_KEY,
  NO_ELEMENT,
  STATUSES,
  Status,
  SUIT_IDS,
} from '../../game/index.ts';
import { cue, playSound } from '../theatre.ts';
import { act, always, type Beat, type Screen } from './beat.ts';
import { banners, floats } from './flourishes.ts';

const CRUSHING = 0.6;

function fighterIn(view: GameView, key: string): FighterView | undefined {
  return key === HERO_KEY ? view.hero : view.fight.enemies.find((enemy) => enemy.key === key);
}

function patch({ shown }: Screen, key: string, changes: object): void {
  const view = shown.peek();
  const enemies = view.fight.enemies.map((enemy) => (enemy.key === key ? { ...enemy, ...changes } : enemy));
  shown.value =
    key === HERO_KEY ? { ...view, hero: { ...view.hero, ...changes } } : { ...view, fight: { ...view.fight, enemies } };
}

function damageBeat(screen: Screen, event: Extract<GameEvent, { type: 'damage' }>, element: number = NO_ELEMENT): Beat {
  const { who, amount, blocked, hp, block } = event;
  const figure = who.key;
  const isHero = figure === HERO_KEY;
  return act(isHero ? 260 : 300, () => {
    const before = fighterIn(screen.shown.peek(), figure);
    // A blow on an enemy's armour is progress, and lands like any other. One that the hero blocks is a parry.
    const felt = isHero ? amount : amount + blocked;
    const force = clamp(((isHero ? 3 : 1.5) * felt) / ((before?.maxHp ?? felt) + (isHero ? 0 : block + blocked)), 0, 1);
    const suit = isHero ? null : (SUIT_IDS[element] ?? null);
    patch(screen, figure, { hp, block });
    if (blocked > 0)
      floats.add({
        figure,
        kind: 'block',
        text: isHero ? `${formatNumber(blocked)} blocked` : `−${formatNumber(blocked)} Block`,
      });
    if (amount > 0)
      floats.add({ figure, kind: force > CRUSHING ? 'crushing' : 'damage', text: `−${formatNumber(amount)}` });
    cue(felt > 0 ? { kind: 'hit', figure, force, element: suit } : { kind: 'guard', figure });
    playSound(felt === 0 ? 'blocked' : isHero ? 'hurt' : 'hit', { force, element: suit });
  });
}

/** How something that happens to one fighter plays out. `element` is that of the hand just played. */
export function fighterBeat(
  screen: Screen,
  event: Extract<GameEvent, { who: unknown }>,
  element: number = NO_ELEMENT,
): Beat | null {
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
