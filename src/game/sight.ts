import { BOSS, HERO } from '../components/entities.ts';
import { OUTCOME_IDS } from '../components/fight.ts';
import { mapCell } from '../components/run.ts';
import type { World } from '../components/world.ts';
import type { Creature } from '../content/creatures/creature.ts';
import { PLAIN } from '../content/enchantments.ts';
import type { Good } from '../content/goods.ts';
import { POTIONS, type Potion } from '../content/potions.ts';
import { RELICS, type Relic } from '../content/relics.ts';
import { UNSEEN } from '../rules/cards.ts';
import { rowOf } from '../rules/levels.ts';
import { Mark } from '../rules/marks.ts';
import { PHASE_IDS, Phase, type PhaseId, ROOM_IDS, type RoomId } from '../rules/run.ts';
import { hasRoomForPotion, hasRoomForRelic } from '../systems/shared/belongings.ts';
import { creatureOf } from '../systems/shared/fighters.ts';
import { turnsFought } from '../systems/shared/fights.ts';
import { openLanes } from '../systems/shared/floor-map.ts';
import { enrageTurn, incomingDamage } from '../systems/shared/intents.ts';
import { goodAt, priceAt } from '../systems/shared/offers.ts';
import { isAnyFaceDown, isFaceDown, selectedCards, unseenCards } from '../systems/shared/piles.ts';

/** What a player can see, read straight from the world without building a view. Bots play by this. */
export class Sight {
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  get phase(): PhaseId {
    return PHASE_IDS[this.#world.Progress.phase[HERO]];
  }

  /** Won or lost. After a win the hero may still go deeper. */
  get hasEnded(): boolean {
    const phase = this.#world.Progress.phase[HERO];
    return phase === Phase.victory || phase === Phase.defeat;
  }

  get level(): number {
    return this.#world.Progress.level[HERO];
  }

  get room(): RoomId {
    return ROOM_IDS[this.#world.Progress.room[HERO]];
  }

  get hp(): number {
    return this.#world.Health.current[HERO];
  }

  get maxHp(): number {
    return this.#world.Health.max[HERO];
  }

  get block(): number {
    return this.#world.Health.block[HERO];
  }

  get ginto(): number {
    return this.#world.Inventory.ginto[HERO];
  }

  get charges(): number {
    return this.#world.Inventory.charges[HERO];
  }

  get discards(): number {
    return this.#world.Fight.discards[HERO];
  }

  get tier(): number {
    return this.#world.Difficulty.tier[HERO];
  }

  get pps(): number {
    return this.#world.Difficulty.pps[HERO];
  }

  get turn(): number {
    return this.#world.Fight.turn[HERO];
  }

  /** Zero or less once the enemies are enraged. */
  get turnsUntilRage(): number {
    return enrageTurn(this.#world) - turnsFought(this.#world);
  }

  get outcome(): (typeof OUTCOME_IDS)[number] {
    return OUTCOME_IDS[this.#world.Fight.outcome[HERO]];
  }

  /** In the whole run. */
  get damageDealt(): number {
    return this.#world.Tally.damageDealt[HERO];
  }

  /** The dead keep their places in the line. */
  get lineLength(): number {
    return this.#world.Line.length[HERO];
  }

  enemy(place: number): Creature {
    return creatureOf(this.#world, this.#world.Line.enemies[place]);
  }

  /** The damage that would kill an enemy: its HP and its Block. Zero for the dead. */
  toKill(place: number): number {
    const { Health, Line } = this.#world;
    const enemy = Line.enemies[place];
    return Health.current[enemy] === 0 ? 0 : Health.current[enemy] + Health.block[enemy];
  }

  get toKillAll(): number {
    let total = 0;
    for (let place = 0; place < this.lineLength; place++) total += this.toKill(place);
    return total;
  }

  /** The average hit of the boss, in a boss fight. */
  get bossDamage(): number {
    return this.#world.Enemy.damage[BOSS];
  }

  get incomingDamage(): number {
    return incomingDamage(this.#world);
  }

  get handSize(): number {
    return this.#world.Piles.handCount[HERO];
  }

  /** `UNSEEN` for a card that lies face down. */
  faceInHand(position: number): number {
    if (isFaceDown(this.#world, position)) return UNSEEN;
    return this.#world.Card.face[this.#world.Piles.hand[position]];
  }

  /** One bit for each position in the hand. */
  get faceDown(): number {
    return this.#world.Piles.faceDown[HERO];
  }

  isAnyFaceDown(selection: number): boolean {
    return isAnyFaceDown(this.#world, selection);
  }

  isFrozen(position: number): boolean {
    return this.#world.Card.mark[this.#world.Piles.hand[position]] === Mark.frozen;
  }

  /** Those of some positions in the hand that lie face up, as entities. */
  cardsShown(positions: number): number[] {
    return selectedCards(this.#world.Piles.hand, positions & ~this.faceDown);
  }

  /** The draw pile and the face-down cards together, sorted so that they say nothing of which is where. */
  get unseenCards(): number[] {
    return unseenCards(this.#world);
  }

  get spentCards(): number[] {
    const { cards, spentCount } = this.#world.Piles;
    return [...cards.subarray(this.deckSize - spentCount[HERO], this.deckSize)];
  }

  get deckSize(): number {
    return this.#world.Inventory.deckSize[HERO];
  }

  faceInDeck(index: number): number {
    return this.#world.Card.face[this.#world.cards[index]];
  }

  isEnchanted(index: number): boolean {
    return this.#world.Card.enchantment[this.#world.cards[index]] !== PLAIN;
  }

  mastery(hand: number): number {
    return this.#world.Mastery.level[hand];
  }

  /** Her mastery levels and the stacks that she starts every fight with, all added up. */
  get schooling(): number {
    const { Mastery, Inventory } = this.#world;
    const add = (total: number, levels: number): number => total + levels;
    return Mastery.level.reduce(add) + Inventory.training.reduce(add);
  }

  get relicCount(): number {
    return this.#world.Inventory.relicCount[HERO];
  }

  relic(slot: number): Relic {
    return RELICS.all[this.#world.Relic.kind[this.#world.relics[slot]]];
  }

  get potionCount(): number {
    return this.#world.Inventory.potionCount[HERO];
  }

  potion(slot: number): Potion {
    return POTIONS.all[this.#world.Inventory.potions[slot]];
  }

  get hasRoomForRelic(): boolean {
    return hasRoomForRelic(this.#world);
  }

  get hasRoomForPotion(): boolean {
    return hasRoomForPotion(this.#world);
  }

  get offerCount(): number {
    return this.#world.Offers.count[HERO];
  }

  /** Null once it has been taken, or when it costs more than the hero has. */
  affordable(offer: number): Good | null {
    const isOpen = this.#world.Offers.uses[offer] > 0 && priceAt(this.#world, offer) <= this.ginto;
    return isOpen ? goodAt(this.#world, offer) : null;
  }

  usesLeft(offer: number): number {
    return this.#world.Offers.uses[offer];
  }

  roomAt(row: number, lane: number): RoomId {
    return ROOM_IDS[this.#world.FloorMap.rooms[mapCell(row, lane)]];
  }

  /** One bit for each lane of the next row that a room leads to. */
  exitsAt(row: number, lane: number): number {
    return this.#world.FloorMap.exits[mapCell(row, lane)];
  }

  /** The room down a lane of the map, or `none` where no path leads. */
  roomAhead(lane: number): RoomId {
    if ((openLanes(this.#world) & (1 << lane)) === 0) return 'none';
    return this.roomAt(rowOf(this.level) + 1, lane);
  }
}
