import { checkReplay } from '../game/index.ts';

/** Plays a replay through, and says how it ends. */
export function replayResult(input: unknown): object {
  const { replay, end } = checkReplay(input);
  const { seed, mode, phase, level, floor, hero, tally, edited } = end.view();
  return {
    seed,
    mode,
    rules: replay.rules,
    commands: replay.commands.length,
    phase,
    level,
    floor: floor.number,
    hero: { name: hero.name, hp: hero.hp, maxHp: hero.maxHp, ginto: hero.ginto, bossesDefeated: hero.bossesDefeated },
    score: tally.score,
    edited,
    checksum: replay.checksum,
  };
}
