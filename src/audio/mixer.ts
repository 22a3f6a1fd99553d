import type { Volumes } from './contract.ts';
import { createNoise } from './noise.ts';
import { clamp } from './numbers.ts';

interface Mixer {
  music: AudioNode;
  effects: AudioNode;
  setVolumes(volumes: Volumes): void;
  /** How much of the music comes back from the room, from 0 to 1. */
  setEcho(echo: number, time: number): void;
}

/** The score sits under the effects when both sliders are level. */
const TRIM: Volumes = { music: 0.22, effects: 0.6 };
const EFFECTS_ECHO = 0.3;
const ROOM_SECONDS = 1.4;
const CEILING = 0.95;

/** Two faders into one room, then a limiter, then a ceiling that no sample can pass. */
export function createMixer(context: BaseAudioContext, volumes: Volumes): Mixer {
  const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 4, ratio: 20, attack: 0.002 });
  limiter.connect(createCeiling(context)).connect(context.destination);

  // One dull, mono feed halves the cost of the only expensive node here.
  const room = new BiquadFilterNode(context, { frequency: 2800, channelCount: 1, channelCountMode: 'explicit' });
  const reflections = createNoise(context, ROOM_SECONDS, 2, 0.003);
  room.connect(new ConvolverNode(context, { buffer: reflections })).connect(limiter);

  const music = new GainNode(context, { gain: gainOf(volumes, 'music') });
  const effects = new GainNode(context, { gain: gainOf(volumes, 'effects') });
  const musicEcho = context.createGain();
  music.connect(limiter);
  music.connect(musicEcho).connect(room);
  effects.connect(limiter);
  effects.connect(new GainNode(context, { gain: EFFECTS_ECHO })).connect(room);

  return {
    music,
    effects,
    setVolumes(next: Volumes): void {
      glide(music.gain, gainOf(next, 'music'), context.currentTime);
      glide(effects.gain, gainOf(next, 'effects'), context.currentTime);
    },
    setEcho(echo: number, time: number): void {
      glide(musicEcho.gain, echo, time);
    },
  };
}

/** Squaring makes a slider feel even along its length. */
function gainOf(volumes: Volumes, fader: keyof Volumes): number {
  return clamp(volumes[fader], 0, 1) ** 2 * TRIM[fader];
}

/** A jump in gain would click. */
function glide(gain: AudioParam, value: number, time: number): void {
  gain.setTargetAtTime(value, time, 0.03);
}

/** Straight up to the knee, then bending towards the ceiling, for transients that outrun the limiter. */
function createCeiling(context: BaseAudioContext): WaveShaperNode {
  const knee = 0.8;
  const headroom = CEILING - knee;
  const half = 256;
  const curve = Float32Array.from({ length: 2 * half + 1 }, (_, index) => {
    const input = index / half - 1;
    const excess = Math.abs(input) - knee;
    return excess <= 0 ? input : Math.sign(input) * (knee + headroom * Math.tanh(excess / headroom));
  });
  return new WaveShaperNode(context, { curve });
}
