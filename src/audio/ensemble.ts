import type { Music, Sound, SoundDetails, SoundEffect, Volumes } from './contract.ts';
import { cueFor } from './cues.ts';
import type { InstrumentBank } from './foundry.ts';
import { createMixer } from './mixer.ts';
import { ARRANGEMENTS } from './moods.ts';
import { compose, type Pulse } from './score.ts';
import { themeOf } from './themes.ts';
import { createVoices } from './voices.ts';

/** All of the sound, on any context, live or offline. It has no clock of its own. */
export interface Ensemble extends Sound {
  /** Schedules the next moments of music. Call it every `SCHEDULE_SECONDS` while `hasMusic()`. */
  scheduleAhead(): void;
  hasMusic(): boolean;
}

interface Piece {
  music: Music;
  pulses: Iterator<Pulse, never>;
}

export const SCHEDULE_SECONDS = 0.33;
/** Over two turns of the scheduler, so that a busy frame leaves no gap. */
const LOOKAHEAD_SECONDS = 0.75;
const START_SECONDS = 0.05;
/** A fast-forwarded turn asks for the same effect many times at once. Stacked, they would only be louder. */
const REPEAT_SECONDS = 0.025;

export function createEnsemble(context: BaseAudioContext, bank: InstrumentBank, initialVolumes: Volumes): Ensemble {
  const mixer = createMixer(context, initialVolumes);
  const strikeMusic = createVoices(bank, mixer.music);
  const strikeEffect = createVoices(bank, mixer.effects);
  const lastPlayed = new Map<SoundEffect, number>();
  let volumes = initialVolumes;
  let wanted: Music = { theme: 1, mood: 'silence' };
  let piece: Piece | null = null;
  let isAtBoundary = true;
  let nextPulseTime = 0;

  function hasMusic(): boolean {
    return volumes.music > 0 && wanted.mood !== 'silence';
  }

  /** The piece that plays the next pulse: the current one until it reaches a boundary, then the one wanted. */
  function choosePiece(): Piece | null {
    const { theme: floor, mood } = wanted;
    if (mood === 'silence') return null;
    if (piece && (!isAtBoundary || (piece.music.mood === mood && piece.music.theme === floor))) return piece;
    const theme = themeOf(floor);
    mixer.setEcho(theme.echo, nextPulseTime);
    return { music: wanted, pulses: compose(theme, ARRANGEMENTS[mood]) };
  }

  return {
    hasMusic,
    scheduleAhead(): void {
      // After a stall or a silence, carry on from now rather than play what was missed.
      if (nextPulseTime < context.currentTime) nextPulseTime = context.currentTime + START_SECONDS;
      while (volumes.music > 0 && nextPulseTime < context.currentTime + LOOKAHEAD_SECONDS) {
        piece = choosePiece();
        if (!piece) return;
        const { strokes, seconds, isBoundary } = piece.pulses.next().value;
        strikeMusic(strokes, nextPulseTime);
        nextPulseTime += seconds;
        isAtBoundary = isBoundary;
      }
    },
    play(effect: SoundEffect, details: SoundDetails = {}): void {
      const now = context.currentTime;
      const isRepeat = now - (lastPlayed.get(effect) ?? -Infinity) < REPEAT_SECONDS;
      if (isRepeat || volumes.effects <= 0) return;
      lastPlayed.set(effect, now);
      strikeEffect(cueFor(effect, details, themeOf(wanted.theme)), now);
    },
    setMusic(music: Music): void {
      wanted = { ...music };
      if (!hasMusic()) piece = null;
    },
    setVolumes(next: Volumes): void {
      volumes = next;
      mixer.setVolumes(next);
    },
  };
}
