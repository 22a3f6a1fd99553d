import { HERO } from '../components/entities.ts';
import { mapCell } from '../components/run.ts';
import type { World } from '../components/world.ts';
import type { Good } from '../content/goods.ts';
import { POTIONS, type Potion } from '../content/potions.ts';
import { UNSEEN } from '../rules/cards.ts';
import { rowOf } from '../rules/levels.ts';
import { PHASE_IDS, type PhaseId, ROOM_IDS, type RoomId } from '../rules/run.ts';
import { hasRoomForPotion, hasRoomForRelic } from '../systems/shared/belongings.ts';
import { openLanes } from '../systems/shared/floor-map.ts';
import { incomingDamage } from '../systems/shared/intents.ts';
import { goodAt, priceAt } from '../systems/shared/offers.ts';
import { isFaceDown } from '../systems/shared/piles.ts';

/** What a player can see, read straight from the world without building a view. Bots play by this. */
export class Sight {
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  get phase(): PhaseId {
    return PHASE_IDS[this.#world.Progress.phase[HERO]];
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

  /** The room down a lane of the map, or `none` where no path leads. */
  roomAhead(lane: number): RoomId {
    if ((openLanes(this.#world) & (1 << lane)) === 0) return 'none';
    return ROOM_IDS[this.#world.FloorMap.rooms[mapCell(rowOf(this.level) + 1, lane)]];
  }
}
