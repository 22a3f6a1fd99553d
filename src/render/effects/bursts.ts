import { addComponent, addEntity, commitRemovals, type QueryResult, query, removeEntity } from 'bitecs';
import type { Moment } from '../clock.ts';
import { Random } from '../kit/random.ts';
import type { StageWorld } from '../world.ts';
import type { Place } from './burst-mesh.ts';
import type { Emitter } from './recipes.ts';

/** Each burst is a draw call. */
const MOST_BURSTS = 15;

/** Starts bursts of particles, ages them and clears them away. */
export class Bursts {
  readonly #world: StageWorld;
  readonly #started: QueryResult;
  readonly #random = new Random(1);

  constructor(world: StageWorld) {
    this.#world = world;
    this.#started = query(world, [world.Burst]);
  }

  /** `share` thins the particles out, for a weak blow or a weak device. */
  start(emitter: Emitter, place: Place, share: number): void {
    this.#makeRoom();
    const entity = addEntity(this.#world);
    const count = Math.ceil(emitter.count * share);
    const { seconds, delay = 0 } = emitter;
    this.#world.Burst[entity] = { emitter, place, count, seed: this.#random.next(), seconds, age: -delay };
    addComponent(this.#world, entity, this.#world.Burst);
  }

  /** Returns whether any are still playing. */
  update({ cueStep }: Moment): boolean {
    let playing = false;
    for (let index = 0; index < this.#started.length; index++) {
      const entity = this.#started[index];
      const burst = this.#world.Burst[entity];
      burst.age += cueStep;
      this.#world.BurstMesh[entity].update(burst);
      if (burst.age < burst.seconds) playing = true;
    }
    return playing;
  }

  /** Removing an entity allocates, so a burst that has ended is only hidden until the next one starts. */
  #makeRoom(): void {
    const bursts = this.#world.Burst;
    const youngestFirst = Array.from(this.#started).sort((a, b) => bursts[a].age - bursts[b].age);
    let kept = 0;
    for (const entity of youngestFirst) {
      if (bursts[entity].age < bursts[entity].seconds && kept < MOST_BURSTS - 1) kept++;
      else removeEntity(this.#world, entity);
    }
    commitRemovals(this.#world);
  }
}
