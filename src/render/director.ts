import { hasComponent } from 'bitecs';
import { MathUtils } from 'three';
import type { Clock } from './clock.ts';
import type { Cue } from './contract.ts';
import type { Bursts } from './effects/bursts.ts';
import { GESTURE_EFFECTS, HIT_EFFECTS } from './effects/recipes.ts';
import type { Lighting } from './lighting.ts';
import type { Cast } from './puppets/cast.ts';
import type { QualityGovernor } from './quality.ts';
import type { View } from './view.ts';
import type { StageWorld } from './world.ts';

/** Everything that a cue can move. */
export interface Company {
  world: StageWorld;
  cast: Cast;
  bursts: Bursts;
  view: View;
  lighting: Lighting;
  clock: Clock;
  governor: QualityGovernor;
}

/** Turns a cue into a gesture, particles, and a jolt for the camera and the lantern. */
export function direct(company: Company, cue: Cue | { kind: 'transform'; figure: string }): void {
  const { world, cast, bursts, view, lighting, clock, governor } = company;
  const entity = cast.find(cue.figure);
  if (entity === undefined || world.Actor[entity].exiting) return;

  const actor = world.Actor[entity];
  const force = cue.kind === 'hit' ? MathUtils.clamp(cue.force || 0, 0, 1) : 1;
  const strength = MathUtils.lerp(0.45, 1, force);
  actor.perform(cue.kind, strength);
  if (clock.skipping || !hasComponent(world, entity, world.Artwork)) return;

  const { box } = actor;
  const place = {
    x: view.worldX(box.x + box.width / 2),
    y: view.worldY(box.y + box.height / 2),
    // A blow is the size of its force, more than of its target.
    scale:
      cue.kind === 'hit' ? (box.height / view.pixelsPerUnit / 2 + 260) * strength : box.height / view.pixelsPerUnit,
    facing: world.Artwork[entity].facing,
  };
  const emitters = cue.kind === 'hit' ? HIT_EFFECTS[cue.element ?? 'plain'] : GESTURE_EFFECTS[cue.kind];
  for (const emitter of emitters ?? []) bursts.start(emitter, place, governor.tier.particles * strength ** 1.5);

  if (cue.kind === 'hit') clock.hitStop(MathUtils.lerp(0.02, 0.11, force));
  if (cue.kind === 'hit' || cue.kind === 'transform') {
    view.jolt(place.x, MathUtils.lerp(0.25, 1, force));
    lighting.flare(force ** 2 * 0.6);
  }
}
