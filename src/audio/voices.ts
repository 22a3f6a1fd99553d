import type { InstrumentBank } from './foundry.ts';
import type { Stroke } from './instruments.ts';

type Strike = (strokes: readonly Stroke[], time: number) => void;

/** Bounds the audio thread's work on each fader. */
const MOST_VOICES = 64;
const FADE_SECONDS = 0.08;

/** Plays strokes into `output`. A voice takes itself out of the graph when it has rung out. */
export function createVoices(bank: InstrumentBank, output: AudioNode): Strike {
  const { context } = output;
  const sounding = new Map<AudioBufferSourceNode, GainNode>();

  function makeRoom(): void {
    if (sounding.size < MOST_VOICES) return;
    // The oldest has decayed the furthest, so it is the least missed. Cut off without a fade, it would click.
    const [[oldest, { gain }]] = sounding;
    gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 5);
    oldest.stop(context.currentTime + FADE_SECONDS);
    sounding.delete(oldest);
  }

  return (strokes, time) => {
    for (const { instrument, level, rate, delay } of strokes) {
      makeRoom();
      const source = new AudioBufferSourceNode(context, { buffer: bank[instrument], playbackRate: rate });
      const gain = new GainNode(context, { gain: level });
      source.connect(gain).connect(output);
      source.onended = (): void => {
        gain.disconnect();
        sounding.delete(source);
      };
      source.start(time + delay);
      sounding.set(source, gain);
    }
  };
}
