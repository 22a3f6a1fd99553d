import { ColorManagement, Group, MathUtils, Scene as SceneGraph, WebGLRenderer } from 'three';
import { Clock } from './clock.ts';
import type { FrameInfo, Scene, Stage, StageOptions } from './contract.ts';
import { type Company, direct } from './director.ts';
import { Bursts } from './effects/bursts.ts';
import { HIT_EFFECTS } from './effects/recipes.ts';
import { createSpriteAtlas } from './effects/sprites.ts';
import { FrameLoop, type Pace } from './frame-loop.ts';
import { Lighting } from './lighting.ts';
import { Cast } from './puppets/cast.ts';
import { pixelRatioFor, QualityGovernor } from './quality.ts';
import { StageSet } from './scenery/set.ts';
import { themeFor } from './themes/index.ts';
import { View } from './view.ts';
import { createStageWorld } from './world.ts';

const GROUND_GLIDE_RATE = 11;

/** Draws nothing until its first scene is set. Throws if WebGL is unavailable. */
export function createStage(canvas: HTMLCanvasElement, options: StageOptions): Stage {
  // The shaders mix colours as a paint program does, in sRGB.
  ColorManagement.enabled = false;
  const renderer = new WebGLRenderer({ canvas, depth: false, powerPreference: 'low-power' });
  const view = new View();
  const lighting = new Lighting();
  const clock = new Clock(options);
  const governor = new QualityGovernor();
  const loop = new FrameLoop(drawFrame);

  const sprites = createSpriteAtlas();
  const set = new StageSet(lighting, sprites);
  const players = new Group();
  const graph = new SceneGraph().add(set.group, players);
  const world = createStageWorld(players, lighting, sprites);
  const bursts = new Bursts(world);
  const cast = new Cast(world, {
    loaded: () => loop.wake(),
    transformed: (figure) => direct(company, { kind: 'transform', figure }),
  });
  const company: Company = { world, cast, bursts, view, lighting, clock, governor };

  const listeners = new Set<(info: Readonly<FrameInfo>) => void>();
  const info: FrameInfo = { drawCalls: 0, triangles: 0, geometries: 0, textures: 0, scriptMs: 0 };
  let scene: Scene | null = null;

  /** Returns the number of drawn pixels to a CSS pixel. */
  function fitCanvas(): number {
    const pixelRatio = pixelRatioFor(governor.tier, view.width * view.height, devicePixelRatio);
    const width = Math.ceil(view.width * pixelRatio);
    const height = Math.ceil(view.height * pixelRatio);
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    return pixelRatio;
  }

  /** Returns whether the ground is still on its way. */
  function moveGround(goal: number): boolean {
    const gliding = Math.abs(view.ground - goal) > 0.2 && !clock.skipping;
    view.ground = gliding ? MathUtils.damp(view.ground, goal, GROUND_GLIDE_RATE, clock.step) : goal;
    return gliding;
  }

  function report(startedAt: number): void {
    info.drawCalls = renderer.info.render.calls;
    info.triangles = renderer.info.render.triangles;
    info.geometries = renderer.info.memory.geometries;
    info.textures = renderer.info.memory.textures;
    info.scriptMs = performance.now() - startedAt;
    for (const listener of listeners) listener(info);
  }

  function drawFrame(sinceLastMs: number): Pace {
    if (!scene || renderer.getContext().isContextLost()) return 'asleep';
    const startedAt = performance.now();
    clock.advance(sinceLastMs);
    governor.record(sinceLastMs);
    const { tier } = governor;

    const pixelRatio = fitCanvas();
    const gliding = moveGround(scene.ground);
    const descending = set.update(themeFor(scene.theme), tier, view, clock);
    const acting = cast.update(view, clock, pixelRatio, tier.atmosphere);
    const sparkling = bursts.update(clock.cueStep);
    view.update(clock.idleTime, clock.step);
    lighting.update(clock.idleTime, clock.step, view);
    // The figures ride down with the camera, and so stay in their boxes.
    players.position.y = view.altitude;

    renderer.render(graph, view.camera);
    report(startedAt);
    if (gliding || descending || acting || sparkling) return 'busy';
    return clock.options.reducedMotion ? 'asleep' : 'idle';
  }

  function measureCanvas(): void {
    view.width = Math.max(1, canvas.clientWidth);
    view.height = Math.max(1, canvas.clientHeight);
    loop.wake();
  }

  governor.choice = options.quality;
  // An empty burst has its shader compiled now, and not in the middle of the first blow.
  bursts.start(HIT_EFFECTS.plain[0], { x: 0, y: 0, scale: 1, facing: 1 }, 0);
  measureCanvas();
  new ResizeObserver(measureCanvas).observe(canvas);
  canvas.addEventListener('webglcontextrestored', () => loop.wake());

  return {
    setScene(next) {
      const ground = Math.max(1, next.ground);
      if (!scene) view.ground = ground;
      scene = { ...next, ground };
      lighting.mood = next.mood;
      loop.wake();
    },
    setFigures(figures) {
      // With no frames being drawn, nothing would ever see a leaving figure off.
      cast.setFigures(figures, clock.skipping || renderer.getContext().isContextLost());
      loop.wake();
    },
    cue(cue) {
      direct(company, cue);
      loop.wake();
    },
    setOptions(next) {
      clock.options = next;
      governor.choice = next.quality;
      loop.wake();
    },
    onFrame(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
