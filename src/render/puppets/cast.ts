import {
  addComponent,
  addEntity,
  commitRemovals,
  type EntityId,
  hasComponent,
  type QueryResult,
  query,
  removeEntity,
} from 'bitecs';
import type { Moment } from '../clock.ts';
import type { Figure } from '../contract.ts';
import { Random } from '../kit/random.ts';
import type { Tier } from '../quality.ts';
import type { View } from '../view.ts';
import type { StageWorld } from '../world.ts';
import { Actor } from './actor.ts';
import type { ArtworkLoader } from './artwork.ts';

interface Stagehands {
  loadArtwork: ArtworkLoader;
  loaded(): void;
  transformed(key: string): void;
}

/** Keeps the world's actors in step with the figures that the interface asks for. */
export class Cast {
  readonly #world: StageWorld;
  readonly #stagehands: Stagehands;
  readonly #byKey = new Map<string, EntityId>();
  /** A live list: asking bitECS again on each frame would allocate. */
  readonly #drawn: QueryResult;
  readonly #random = new Random(2);

  constructor(world: StageWorld, stagehands: Stagehands) {
    this.#world = world;
    this.#stagehands = stagehands;
    this.#drawn = query(world, [world.Actor, world.Artwork]);
  }

  find(key: string): EntityId | undefined {
    return this.#byKey.get(key);
  }

  setFigures(figures: readonly Figure[], skipping: boolean): void {
    for (const [key, entity] of this.#byKey) {
      const { puppet } = this.#world.Actor[entity].figure;
      if (figures.some((figure) => figure.key === key && figure.puppet === puppet)) continue;
      this.#byKey.delete(key);
      this.#dismiss(entity, skipping);
    }
    commitRemovals(this.#world);

    figures.forEach((figure, rank) => {
      const actor = this.#world.Actor[this.#byKey.get(figure.key) ?? this.#hire(figure)];
      const transforms = figure.phase > actor.figure.phase;
      actor.rank = rank;
      actor.moveTo({ ...figure });
      if (transforms) this.#stagehands.transformed(figure.key);
    });
  }

  /** Returns whether any figure is doing more than idling. */
  update(tier: Tier, view: View, moment: Moment): boolean {
    let busy = false;
    for (let index = 0; index < this.#drawn.length; index++) {
      const entity = this.#drawn[index];
      const actor = this.#world.Actor[entity];
      if (actor.update(moment)) busy = true;
      if (actor.gone && actor.dismissed) {
        removeEntity(this.#world, entity);
        continue;
      }
      this.#world.Puppet[entity].sharpen(actor, view, tier);
      this.#world.Puppet[entity].update(actor, view, moment);
    }
    commitRemovals(this.#world);
    return busy;
  }

  #hire(figure: Figure): EntityId {
    const world = this.#world;
    const entity = addEntity(world);
    const actor = new Actor(figure, this.#random.between(0, 60));
    world.Actor[entity] = actor;
    addComponent(world, entity, world.Actor);
    this.#byKey.set(figure.key, entity);

    this.#stagehands.loadArtwork(figure.puppet).then(
      (artwork) => {
        // By now the entity's id may belong to someone else.
        if (actor.dismissed) return;
        world.Artwork[entity] = artwork;
        addComponent(world, entity, world.Artwork);
        this.#stagehands.loaded();
      },
      // The game is playable without its picture, so a puppet that cannot be had stays off stage.
      (error: unknown) => console.error(error),
    );
    return entity;
  }

  #dismiss(entity: EntityId, skipping: boolean): void {
    const actor = this.#world.Actor[entity];
    actor.dismissed = true;
    actor.perform('leave');
    if (skipping || !hasComponent(this.#world, entity, this.#world.Artwork)) removeEntity(this.#world, entity);
  }
}
