import { expect, type Page, test } from '@playwright/test';
import type { Music, SoundDetails, SoundEffect, Volumes } from '../../src/audio/contract.ts';
import type { Ensemble } from '../../src/audio/ensemble.ts';
import { addModule } from './modules.ts';

declare const audio: typeof import('../../src/audio/ensemble.ts') &
  typeof import('../../src/audio/foundry.ts') &
  typeof import('../../src/audio/sound.ts');

/** A performance to render. The effects all start together, on each of the scheduler's first `volleys` turns. */
interface Take {
  seconds: number;
  music?: Music;
  effects?: [SoundEffect, SoundDetails?][];
  volleys?: number;
  volumes?: Volumes;
}

interface Levels {
  /** In dBFS. */
  peak: number;
  rms: number;
  /** Upward zero crossings in a tenth of a second, just after the first effect starts: a rough pitch. */
  crossings: number;
}

// biome-ignore format: a list
const KINDS: Record<SoundEffect, 'soft' | 'plain'> = {
  select: 'soft', deselect: 'soft', deal: 'soft', count: 'soft', step: 'soft', discard: 'plain', press: 'plain',
  refuse: 'plain', relic: 'plain', hit: 'plain', hurt: 'plain', block: 'plain', blocked: 'plain', dodge: 'plain',
  heal: 'plain', status: 'plain', coin: 'plain', potion: 'plain', gain: 'plain', windUp: 'plain', death: 'plain',
  descend: 'plain', bossEntrance: 'plain', transform: 'plain', secondWind: 'plain', fightWon: 'plain',
  victory: 'plain', defeat: 'plain', achievement: 'plain',
};
const EFFECTS = Object.keys(KINDS) as SoundEffect[];
const MOODS = ['title', 'calm', 'shop', 'fight', 'boss', 'bossSecondPhase'] as const;
const ELEMENTS = ['apoy', 'tubig', 'lupa', 'hangin'] as const;
const LOUDEST_MUSIC: Music = { theme: 3, mood: 'bossSecondPhase' };
const SILENT = -120;

let page: Page;

test.beforeAll(async ({ browser }) => {
  page = await browser.newPage();
  for (const module of ['ensemble', 'foundry', 'sound']) await addModule(page, `audio/${module}.ts`, 'audio');
});

test.afterAll(() => page.close());

/** Runs in the page. Half the usual sample rate keeps the whole suite quick. */
async function renderTakes(takes: Take[]): Promise<Levels[]> {
  const sampleRate = 24_000;
  let seed = 1;
  Math.random = (): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };

  function perform(ensemble: Ensemble, { effects = [], volleys = 1 }: Take, turn: number): void {
    ensemble.scheduleAhead();
    if (turn <= volleys) for (const [effect, details] of effects) ensemble.play(effect, details);
  }

  function measure(buffer: AudioBuffer): Levels {
    let peak = 0;
    let energy = 0;
    for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
      for (let index = 0; index < samples.length; index++) {
        peak = Math.max(peak, Math.abs(samples[index]));
        energy += samples[index] ** 2;
      }
    }
    const start = (audio.SCHEDULE_SECONDS + 0.06) * sampleRate;
    const crossings = buffer
      .getChannelData(0)
      .subarray(start, start + sampleRate / 10)
      .filter((sample, index, all) => sample > 0 && all[index - 1] <= 0).length;
    return { peak: 20 * Math.log10(peak), rms: 10 * Math.log10(energy / buffer.length / 2), crossings };
  }

  const bank = await audio.castInstruments();
  const levels: Levels[] = [];
  for (const take of takes) {
    const context = new OfflineAudioContext(2, take.seconds * sampleRate, sampleRate);
    const ensemble = audio.createEnsemble(context, bank, take.volumes ?? { music: 1, effects: 1 });
    if (take.music) ensemble.setMusic(take.music);
    // Pausing the render stands in for the live timer.
    for (let turn = 1; turn * audio.SCHEDULE_SECONDS < take.seconds; turn++) {
      void context.suspend(turn * audio.SCHEDULE_SECONDS).then(() => {
        perform(ensemble, take, turn);
        return context.resume();
      });
    }
    levels.push(measure(await context.startRendering()));
  }
  return levels;
}

/** Renders named takes, and prints their levels when `AUDIO_LEVELS` is set. */
async function render(takes: [name: string, take: Take][]): Promise<(Levels & { name: string })[]> {
  const levels = await page.evaluate(
    renderTakes,
    takes.map(([, take]) => take),
  );
  const named = levels.map((level, index) => ({ name: takes[index][0], ...level }));
  if (process.env.AUDIO_LEVELS) {
    for (const { name, peak, rms } of named)
      console.log(`${name}: peak ${peak.toFixed(1)}, RMS ${rms.toFixed(1)} dBFS`);
  }
  return named;
}

function expectBetween(name: string, value: number, least: number, most: number): void {
  expect.soft(value, name).toBeGreaterThan(least);
  expect.soft(value, name).toBeLessThan(most);
}

test('every effect is audible, and the frequent ones are soft', async () => {
  const levels = await render(EFFECTS.map((effect) => [effect, { seconds: 2.5, effects: [[effect]] }]));
  for (const { name, peak } of levels) expectBetween(name, peak, -28, KINDS[name as SoundEffect] === 'soft' ? -13 : -1);
});

test('a hit grows with its force, and no element makes it clip', async () => {
  const hit = (details: SoundDetails): [string, Take] => [
    `hit ${Object.values(details).join(' ')}`,
    { seconds: 1, effects: [['hit', details]] },
  ];
  const [scratch, ...blows] = await render(
    [{ force: 0 }, ...ELEMENTS.map((element) => ({ force: 1, element }))].map(hit),
  );
  for (const { name, peak, rms } of blows) {
    expect(rms, name).toBeGreaterThan(scratch.rms + 4);
    expect(peak, name).toBeLessThan(-0.5);
  }
});

test('counting climbs', async () => {
  const levels = await render(
    [0, 1, 2, 3, 5, 9, 99].map((step) => [`count ${step}`, { seconds: 0.6, effects: [['count', { step }]] }]),
  );
  const pitches = levels.map(({ crossings }) => crossings);
  expect(pitches).toEqual([...new Set(pitches)].sort((low, high) => low - high));
});

test('every floor is audible in every mood, and leaves room for the effects', async () => {
  const takes = MOODS.flatMap((mood) =>
    Array.from({ length: 10 }, (_, index): [string, Take] => [
      `${mood} ${index + 1}`,
      { seconds: 4, music: { theme: index + 1, mood } },
    ]),
  );
  for (const { name, peak, rms } of await render(takes)) {
    expectBetween(name, rms, -35, -19);
    expect.soft(peak, name).toBeLessThan(-3);
  }
});

test('everything at once does not clip', async () => {
  const effects: Take['effects'] = EFFECTS.map((effect) => [effect, { force: 1, element: 'lupa' }]);
  const levels = await render([
    ['pile-up', { seconds: 5, music: LOUDEST_MUSIC, effects, volleys: 10 }],
    // The cap on voices keeps the latest, so the order decides which effects are heard.
    ['reversed pile-up', { seconds: 5, music: LOUDEST_MUSIC, effects: effects.toReversed(), volleys: 10 }],
  ]);
  for (const { name, peak } of levels) expectBetween(name, peak, -6, -0.4);
});

test('zero volume and the silent mood make no sound', async () => {
  const levels = await render([
    ['no music', { seconds: 1, music: LOUDEST_MUSIC, volumes: { music: 0, effects: 1 } }],
    ['no effects', { seconds: 1, effects: [['hit']], volumes: { music: 1, effects: 0 } }],
    ['silence', { seconds: 1, music: { theme: 1, mood: 'silence' } }],
  ]);
  for (const { name, peak } of levels) expect(peak, name).toBeLessThan(SILENT);
});

test('live sound sleeps when muted or hidden, and frees its voices', async () => {
  await page.mouse.click(1, 1);
  const live = await page.evaluateHandle((music) => {
    const seen = { context: null as BaseAudioContext | null, voices: 0 };
    window.GainNode = class extends GainNode {
      override connect(destination: never): never {
        if (this.context instanceof AudioContext) seen.context = this.context;
        seen.voices++;
        return super.connect(destination) as never;
      }
      override disconnect(): void {
        seen.voices--;
        super.disconnect();
      }
    };
    const sound = audio.createSound({ music: 0, effects: 1 });
    sound.setMusic(music);
    return { sound, seen };
  }, LOUDEST_MUSIC);
  const expectState = (state: AudioContextState): Promise<void> =>
    expect.poll(() => live.evaluate(({ seen }) => seen.context?.state)).toBe(state);
  const countVoices = (): Promise<number> => live.evaluate(({ seen }) => seen.voices);
  const setVolumes = (volumes: Volumes): Promise<void> =>
    live.evaluate(({ sound }, next) => sound.setVolumes(next), volumes);
  const setHidden = (value: boolean): Promise<void> =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  await expectState('running');
  const atRest = await countVoices();
  await live.evaluate(({ sound }) => sound.play('dodge'));
  expect(await countVoices()).toBeGreaterThan(atRest);
  await expect.poll(countVoices).toBe(atRest);

  await setVolumes({ music: 0, effects: 0 });
  await expectState('suspended');
  await setVolumes({ music: 1, effects: 0 });
  await expect.poll(countVoices).toBeGreaterThan(atRest);
  await setHidden(true);
  await expectState('suspended');
  await setHidden(false);
  await expectState('running');
});
