import { addComponent, addEntity, commitRemovals, type QueryResult, query, removeEntity } from 'bitecs';
import { Random } from '../kit/random.ts';
import type { StageWorld } from '../world.ts';
import type { Burst } from './burst-mesh.ts';
import type { Emitter } from './recipes.ts';

/** Each burst is a draw call. */
const MOST_BURSTS = 15;

/** Starts bursts of particles, ages them and clears them away. */
export class Bursts {
  readonly #world: StageWorld;
  readonly #playing: QueryResult;
  readonly #random = new Random(1);

  constructor(world: StageWorld) {
    this.#world = world;
    this.#playing = query(world, [world.Burst]);
  }

  /** `share` thins the particles out, for a weak blow or a weak device. */
  start(emitter: Emitter, place: Pick<Burst, 'x' | 'y' | 'scale' | 'facing'>, share: number): void {
    if (this.#playing.length >= MOST_BURSTS) this.#dropOldest();
    const entity = addEntity(this.#world);
    const count = Math.ceil(emitter.count * share);
    this.#world.Burst[entity] = { ...place, emitter, count, seed: this.#random.next(), age: -(emitter.delay ?? 0) };
    addComponent(this.#world, entity, this.#world.Burst);
  }

  /** Returns whether any are still playing. */
  update(step: number): boolean {
    for (const entity of this.#playing) {
      const burst = this.#world.Burst[entity];
      burst.age += step;
      if (burst.age >= burst.emitter.seconds) removeEntity(this.#world, entity);
    }
    commitRemovals(this.#world);
    return this.#playing.length > 0;
  }

  #dropOldest(): void {
    const bursts = this.#world.Burst;
    const [oldest] = Array.from(this.#playing).sort((a, b) => bursts[b].age - bursts[a].age);
    removeEntity(this.#world, oldest);
    commitRemovals(this.#world);
  }
}
