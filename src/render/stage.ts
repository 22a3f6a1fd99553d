import { Clock } from './clock.ts';
import type { FrameListener, Stage, StageOptions } from './contract.ts';
import { type Company, direct } from './director.ts';
import { Bursts } from './effects/bursts.ts';
import { HIT_EFFECTS } from './effects/recipes.ts';
import { createSpriteAtlas } from './effects/sprites.ts';
import { FrameLoop, type Pace } from './frame-loop.ts';
import { Lighting } from './lighting.ts';
import type { ArtworkLoader } from './puppets/artwork.ts';
import { Cast } from './puppets/cast.ts';
import { pixelRatioFor, QualityGovernor, type Tier } from './quality.ts';
import { type Canvas, Renderer } from './renderer.ts';
import { StageSet } from './scenery/set.ts';
import { themeFor } from './themes/index.ts';
import type { Theme } from './themes/theme.ts';
import { View } from './view.ts';
import { createStageWorld } from './world.ts';

/** What only the page can see of the canvas. Its size is in CSS pixels. */
interface Display {
  width: number;
  height: number;
  pixelRatio: number;
  isHidden: boolean;
}

/** The stage as its own thread has it. */
export interface Backstage extends Omit<Stage, 'onFrame'> {
  setDisplay(display: Display): void;
  setWatched(isWatched: boolean): void;
}

/** What the stage asks of the page. */
export interface FrontOfHouse {
  loadArtwork: ArtworkLoader;
  /** Called only while the stage is watched. */
  reportFrame: FrameListener;
}

/** Draws nothing until its first scene is set. Throws if WebGL is unavailable. */
export function createStage(
  canvas: Canvas,
  options: StageOptions,
  { loadArtwork, reportFrame }: FrontOfHouse,
): Backstage {
  const renderer = new Renderer(canvas);
  const view = new View();
  const lighting = new Lighting();
  const clock = new Clock(options);
  const governor = new QualityGovernor();
  const loop = new FrameLoop(drawFrame);

  const sprites = createSpriteAtlas();
  const set = new StageSet(renderer.scene, lighting, sprites);
  const world = createStageWorld(renderer.scene, lighting, sprites);
  const bursts = new Bursts(world);
  const cast = new Cast(world, {
    loadArtwork,
    loaded: () => loop.wake(),
    transformed: (figure) => direct(company, { kind: 'transform', figure }),
  });
  const company: Company = { world, cast, bursts, view, lighting, clock, governor };

  let isWatched = false;
  let displayRatio = 1;
  let theme: Theme | null = null;
  /** The tier that the canvas was last sized for, or null once it or the display has changed. */
  let fittedTier: Tier | null = null;

  function fitCanvas(tier: Tier): void {
    fittedTier = tier;
    view.pixelRatio = pixelRatioFor(tier, view.width * view.height, displayRatio);
    renderer.resize(Math.ceil(view.width * view.pixelRatio), Math.ceil(view.height * view.pixelRatio));
  }

  /** Allocates nothing, outside three.js. docs/stage.md has the rules that keep it so. */
  function drawFrame(sinceLastMs: number): Pace {
    if (!theme || renderer.isContextLost) return 'asleep';
    renderer.waitForLastFrame();
    const startedAt = isWatched ? performance.now() : 0;
    clock.advance(sinceLastMs);
    governor.record(sinceLastMs);
    const { tier } = governor;
    if (tier !== fittedTier) fitCanvas(tier);

    const gliding = view.frame(clock);
    const descending = set.update(theme, tier, view, clock);
    const acting = cast.update(tier, view, clock);
    const sparkling = bursts.update(clock);
    view.moveEye(clock);
    lighting.update(view, clock);

    renderer.draw();
    if (isWatched) reportFrame({ ...renderer.counts, scriptMs: performance.now() - startedAt });
    if (gliding || descending || acting || sparkling) return 'busy';
    return clock.options.reducedMotion ? 'asleep' : 'idle';
  }

  governor.choice = options.quality;
  // An empty burst has its shader compiled now, and not in the middle of the first blow.
  bursts.start(HIT_EFFECTS.plain[0], { x: 0, y: 0, scale: 1, facing: 1 }, 0);
  canvas.addEventListener('webglcontextrestored', () => loop.wake());

  return {
    setScene(scene) {
      theme = themeFor(scene.theme);
      view.ground.goal = Math.max(1, scene.ground);
      lighting.setMood(scene.mood);
      loop.wake();
    },
    setFigures(figures) {
      // With no frames being drawn, nothing would ever see a leaving figure off.
      cast.setFigures(figures, clock.skipping || renderer.isContextLost);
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
    setDisplay({ width, height, pixelRatio, isHidden }) {
      view.width = Math.max(1, width);
      view.height = Math.max(1, height);
      displayRatio = pixelRatio;
      fittedTier = null;
      clock.isHidden = isHidden;
      loop.setHidden(isHidden);
    },
    setWatched(value) {
      isWatched = value;
    },
  };
}
