import { createWorld, observe, onAdd, onRemove } from 'bitecs';
import type { Object3D, Texture } from 'three';
import { type Burst, BurstMesh, createBurstKit } from './effects/burst-mesh.ts';
import type { Lighting } from './lighting.ts';
import type { Actor } from './puppets/actor.ts';
import type { Artwork } from './puppets/artwork.ts';
import { PuppetMesh } from './puppets/puppet-mesh.ts';
import { PUPPET_SHADER } from './puppets/shader.ts';

/** The stage's components, each an array indexed by entity. */
export interface StageWorld {
  /** A figure, from the moment that it is asked for. */
  Actor: Actor[];
  /** Its drawing, once that has loaded. */
  Artwork: Artwork[];
  /** Made by an observer for whatever has both of the above. */
  Puppet: PuppetMesh[];
  Burst: Burst[];
  /** Made by an observer for every burst. */
  BurstMesh: BurstMesh[];
}

/** The one place where the three.js objects of puppets and effects are made and disposed of. */
export function createStageWorld(parent: Object3D, lighting: Lighting, sprites: Texture): StageWorld {
  const world = createWorld<StageWorld>({ Actor: [], Artwork: [], Puppet: [], Burst: [], BurstMesh: [] });

  const puppetMaterial = lighting.createMaterial(PUPPET_SHADER);
  observe(world, onAdd(world.Actor, world.Artwork), (entity) => {
    world.Puppet[entity] = new PuppetMesh(world.Artwork[entity], puppetMaterial);
    parent.add(world.Puppet[entity].mesh);
  });
  observe(world, onRemove(world.Actor, world.Artwork), (entity) => {
    parent.remove(world.Puppet[entity].mesh);
    world.Puppet[entity].dispose();
    delete world.Puppet[entity];
  });

  const burstKit = createBurstKit(lighting, sprites);
  observe(world, onAdd(world.Burst), (entity) => {
    world.BurstMesh[entity] = new BurstMesh(world.Burst[entity], burstKit);
    parent.add(world.BurstMesh[entity].mesh);
  });
  observe(world, onRemove(world.Burst), (entity) => parent.remove(world.BurstMesh[entity].mesh));

  return world;
}
