import { checkReplay } from '../game/index.ts';

/** Plays a replay through, and says how it ends as one line of JSON. */
export function describeReplay(input: unknown): string {
  const { replay, end } = checkReplay(input);
  const { seed, mode, phase, level, floor, hero, tally, edited } = end.view();
  return JSON.stringify({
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
  });
}
