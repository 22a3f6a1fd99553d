import { type Instrument, RECIPES, type Recipe, type Rustle, type Tone } from './instruments.ts';
import { createNoise } from './noise.ts';

export type InstrumentBank = Record<Instrument, AudioBuffer>;

const SAMPLE_RATE = 44_100;
/** 60 dB down: where a sound counts as over. */
const INAUDIBLE = 0.001;
const BEND_SECONDS = 0.07;

/**
 * Synthesises one blow on every instrument, off the main thread. A note then costs a buffer and a gain,
 * instead of an oscillator and an envelope for each partial.
 */
export async function castInstruments(): Promise<InstrumentBank> {
  const bank: Record<string, AudioBuffer> = {};
  // One at a time, so that building the graphs never holds up a frame.
  for (const [name, recipe] of Object.entries(RECIPES)) bank[name] = await cast(recipe);
  return bank as InstrumentBank;
}

function cast({ attack, tone, rustle }: Recipe): Promise<AudioBuffer> {
  const longestRing = Math.max(rustle?.seconds ?? 0, ...(tone?.partials.map(([, , seconds]) => seconds) ?? []));
  const context = new OfflineAudioContext(1, Math.ceil((attack + longestRing) * SAMPLE_RATE), SAMPLE_RATE);
  if (tone) addTone(context, tone, attack);
  if (rustle) addRustle(context, rustle, attack);
  return context.startRendering();
}

function addTone(context: BaseAudioContext, { hertz, partials, bend = 1 }: Tone, attack: number): void {
  for (const [ratio, level, seconds] of partials) {
    const oscillator = context.createOscillator();
    oscillator.frequency.setValueAtTime(hertz * ratio * bend, 0);
    oscillator.frequency.exponentialRampToValueAtTime(hertz * ratio, BEND_SECONDS);
    oscillator.connect(createEnvelope(context, level, attack, seconds));
    oscillator.start();
    oscillator.stop(attack + seconds);
  }
}

function addRustle(context: BaseAudioContext, { hertz: [from, to], level, seconds }: Rustle, attack: number): void {
  const noise = new AudioBufferSourceNode(context, { buffer: createNoise(context, attack + seconds, 1) });
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.4 });
  band.frequency.setValueAtTime(from, 0);
  band.frequency.exponentialRampToValueAtTime(to, attack + seconds / 2);
  noise.connect(band).connect(createEnvelope(context, level, attack, seconds));
  noise.start();
}

function createEnvelope(context: BaseAudioContext, level: number, attack: number, seconds: number): GainNode {
  const envelope = context.createGain();
  envelope.gain.setValueAtTime(0, 0);
  envelope.gain.linearRampToValueAtTime(level, attack);
  envelope.gain.exponentialRampToValueAtTime(level * INAUDIBLE, attack + seconds);
  envelope.connect(context.destination);
  return envelope;
}
