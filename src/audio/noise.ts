import { scatter } from './numbers.ts';

/** White noise that ends at `endLevel` after an exponential fade. */
export function createNoise(context: BaseAudioContext, seconds: number, channels: number, endLevel = 1): AudioBuffer {
  const buffer = context.createBuffer(channels, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  const fade = endLevel ** (1 / buffer.length);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let index = 0, level = 1; index < samples.length; index++, level *= fade) samples[index] = scatter(level);
  }
  return buffer;
}
