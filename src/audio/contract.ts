export type SoundEffect =
  | 'select'
  | 'deselect'
  | 'deal'
  | 'discard'
  | 'press'
  | 'refuse'
  /** One card or line of a hand being scored. Its `step` raises the pitch. */
  | 'count'
  | 'relic'
  | 'hit'
  | 'hurt'
  | 'block'
  | 'blocked'
  | 'dodge'
  | 'heal'
  | 'status'
  | 'coin'
  | 'potion'
  | 'gain'
  | 'windUp'
  | 'death'
  | 'step'
  | 'descend'
  | 'bossEntrance'
  | 'transform'
  | 'secondWind'
  | 'fightWon'
  | 'victory'
  | 'defeat'
  | 'achievement';

export interface SoundDetails {
  /** How far into a run of rising notes this is, from 0. */
  step?: number;
  /** From 0 (a scratch) to 1 (a crushing blow). */
  force?: number;
  element?: 'apoy' | 'tubig' | 'lupa' | 'hangin' | null;
}

export interface Music {
  /** Which of the ten floors, from 1. */
  theme: number;
  mood: 'title' | 'calm' | 'shop' | 'fight' | 'boss' | 'bossSecondPhase' | 'silence';
}

/** From 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

export interface Sound {
  play(effect: SoundEffect, details?: SoundDetails): void;
  /** Asking for the music that is already playing changes nothing. */
  setMusic(music: Music): void;
  setVolumes(volumes: Volumes): void;
}
