import { expect, test } from '@playwright/test';
import { type Allocations, allocationsDuring } from '../../bench/browser/garbage.ts';
import type { Figure } from '../../src/render/contract.ts';
import { addModule } from './modules.ts';

declare const render: typeof import('../../src/render/stage.ts') &
  typeof import('../../src/render/puppets/read-svg.ts');
declare const perform: Record<Take, () => void>;

/** A hundred frames of one kind. */
type Take = 'idle' | 'turn';
/** Bytes a frame: in three.js's `render`, in the rest of the stage's frame, and outside it, as when a cue starts. */
type Garbage = Record<'three' | 'stage' | 'outside', number>;

const FRAMES_IN_A_TAKE = 100;
const WARM_UP_TAKES = 10;
const MOST_TRIES = 20;
/** `render` makes a closure and fills a list of the meshes. Nothing that we hand it should add to that. */
const MOST_BYTES_IN_THREE = 320;

function ownerOf({ callFrame: { functionName } }: Allocations, caller: keyof Garbage): keyof Garbage {
  if (caller === 'outside') return functionName === '#tick' ? 'stage' : caller;
  if (functionName.endsWith('onBeforeRender')) return 'stage';
  return functionName.endsWith('render') ? 'three' : caller;
}

function addUp(garbage: Garbage, allocations: Allocations, caller: keyof Garbage): Garbage {
  const owner = ownerOf(allocations, caller);
  garbage[owner] += allocations.selfSize / FRAMES_IN_A_TAKE;
  for (const child of allocations.children) addUp(garbage, child, owner);
  return garbage;
}

/** Runs in the page. Sets a crowded stage, whose frames are drawn only on demand, and at once. */
async function setStage(): Promise<void> {
  let nextFrame: FrameRequestCallback = () => undefined;
  let now = 0.1;
  const loaded = new Promise((resolve) => setTimeout(resolve));
  Object.assign(window, {
    requestAnimationFrame: (callback: FrameRequestCallback) => {
      nextFrame = callback;
    },
    setTimeout: (callback: () => void) => callback(),
  });
  // Filling pixels in software is slow, and allocates nothing.
  Object.assign(WebGL2RenderingContext.prototype, { drawElements: () => undefined, clear: () => undefined });
  function drawFrames(count: number, intervalMs: number): void {
    for (let frame = 0; frame < count; frame++) {
      now += intervalMs;
      nextFrame(now);
    }
  }

  // Whatever reaches the stage in the game has been copied to its worker.
  const stage = render.createStage(
    new OffscreenCanvas(1, 1),
    { quality: 'high', speed: 1, reducedMotion: false },
    { loadArtwork: (name) => render.loadArtwork(name).then(structuredClone), reportFrame: () => undefined },
  );
  stage.setDisplay({ width: 320, height: 180, pixelRatio: 1, isHidden: false });
  const puppets = ['babaylan', 'kapre', 'tikbalang', 'aswang', 'manananggal', 'goblin_king'];
  let ground = 110.5;
  function arrange(): void {
    stage.setScene({ theme: 4, mood: 'boss', ground });
    stage.setFigures(
      puppets.map((puppet, index): Figure => {
        const box = { x: index * 45.5, y: ground - 64.5, width: 64.5, height: 64.5 };
        return structuredClone({ key: puppet, puppet, box, phase: puppet === 'goblin_king' ? 2 : 1 });
      }),
    );
  }
  arrange();
  await loaded;

  const idle = (): void => drawFrames(100, 33.3);
  function turn(): void {
    ground = 230 - ground;
    arrange();
    stage.cue({ kind: 'strike', figure: 'babaylan' });
    drawFrames(14, 16.7);
    for (const figure of puppets.slice(1)) stage.cue({ kind: 'hit', figure, force: 0.7, element: 'apoy' });
    drawFrames(26, 16.7);
    for (const [index, kind] of (['guard', 'heal', 'cast', 'windUp', 'dodge'] as const).entries()) {
      stage.cue({ kind, figure: puppets[index] });
    }
    drawFrames(60, 16.7);
  }
  Object.assign(window, { perform: { idle, turn } });
}

test('once it is warm, the stage allocates nothing on a frame, idle or in a turn', async ({ page }) => {
  for (const module of ['stage', 'puppets/read-svg']) await addModule(page, `render/${module}.ts`, 'render');
  await page.evaluate(setStage);
  const devtools = await page.context().newCDPSession(page);
  const play = (take: Take): Promise<void> => page.evaluate((name) => perform[name](), take);
  const measure = async (take: Take): Promise<Garbage> =>
    addUp({ three: 0, stage: 0, outside: 0 }, await allocationsDuring(devtools, () => play(take)), 'outside');

  await play('turn');
  const figures: Record<string, Garbage> = { cold: await measure('idle') };
  // Unoptimised code boxes its numbers, which shows that the count can see both.
  expect(Math.min(figures.cold.stage, figures.cold.three)).toBeGreaterThan(0);

  for (const take of ['idle', 'turn'] as const) {
    for (let left = WARM_UP_TAKES; left > 0; left--) await play(take);
    // V8 compiles in its own time, and its code is counted too. What a frame allocates would be in every try.
    for (let left = MOST_TRIES; left > 0; left--) {
      figures[take] = await measure(take);
      if (figures[take].stage === 0 && figures[take].three <= MOST_BYTES_IN_THREE) break;
    }
    expect(figures[take].stage, take).toBe(0);
    expect(figures[take].three, take).toBeLessThanOrEqual(MOST_BYTES_IN_THREE);
  }
  if (!process.env.STAGE_GARBAGE) return;
  for (const [name, { stage, three }] of Object.entries(figures)) {
    console.log(`${name}: ${stage.toFixed()} bytes in the stage, ${three.toFixed()} in three.js`);
  }
});
