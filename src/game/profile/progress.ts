import { HEROES_INFO } from '../../content/heroes-info.ts';
import { TRIALS } from '../../content/modes-info.ts';
import { clamp } from '../../rules/arithmetic.ts';
import type { GameEvent } from '../../rules/game-events.ts';
import { FINAL_LEVEL } from '../../rules/levels.ts';
import type { HeroId, PhaseId } from '../../rules/run.ts';
import type { EnemyView } from '../view/fighters.ts';
import type { GameView } from '../view/view.ts';
import type { Achievement } from './achievements.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import type { Profile, RunRecord } from './profile.ts';
import { MOST_RUNS_KEPT } from './profile.ts';

export type Unlock = { kind: 'hero'; id: HeroId; name: string } | { kind: 'trial'; trial: number; name: string };

export interface Progress {
  /** The very profile that was passed in, when nothing changed: there is then nothing to store. */
  profile: Profile;
  achievements: Achievement[];
  unlocks: Unlock[];
}

export function unlockedHeroes({ achievements }: Profile): HeroId[] {
  return HEROES_INFO.filter(({ unlock }) => unlock === null || unlock.achievement in achievements).map(({ id }) => id);
}

function withMeetings(profile: Profile, { hero, offers, fight }: GameView): Profile {
  const offered = offers.flatMap(({ kind, id }) => (kind === 'relic' ? id.replace('relic:', '') : []));
  const relics = new Set([...profile.relicsMet, ...hero.relics.map(({ id }) => id), ...offered]);
  const creatures = new Set([...profile.creaturesMet, ...fight.enemies.map(({ puppet }) => puppet)]);
  const isNew = relics.size > profile.relicsMet.length || creatures.size > profile.creaturesMet.length;
  return isNew ? { ...profile, relicsMet: [...relics], creaturesMet: [...creatures] } : profile;
}

/** Whom a defeat is put down to: the greatest enemy left standing. */
export function victorOf({ enemies }: GameView['fight']): EnemyView | undefined {
  return enemies.filter(({ hp }) => hp > 0).sort((one, other) => other.maxHp - one.maxHp)[0];
}

/** From the moment that The Undying falls, whatever happens next. */
export function isWon({ level, phase }: GameView): boolean {
  return level > FINAL_LEVEL || (level === FINAL_LEVEL && phase !== 'fight' && phase !== 'defeat');
}

function recordOf(view: GameView, outcome: RunRecord['outcome'], date: string): RunRecord {
  const { seed, hero, mode, trial, level, tally, fight } = view;
  return {
    date,
    seed,
    hero: hero.id,
    mode,
    trial,
    outcome: isWon(view) ? 'victory' : outcome,
    level,
    score: tally.score,
    bossesDefeated: hero.bossesDefeated,
    bestHit: tally.bestHit,
    bestHitHand: tally.bestHitHand,
    slainBy: outcome === 'defeat' ? (victorOf(fight)?.name ?? null) : null,
    relics: hero.relics.map(({ id }) => id),
  };
}

/** A run that goes on past its victory ends twice. The second record replaces the first. */
function withRun(profile: Profile, run: RunRecord): Profile {
  const { history, totals, bestScores } = profile;
  const earlier =
    run.level > FINAL_LEVEL
      ? history.find(
          ({ seed, hero, level, outcome }) =>
            seed === run.seed && hero === run.hero && level === FINAL_LEVEL && outcome === 'victory',
        )
      : undefined;
  const added = earlier === undefined ? 1 : 0;
  const opensTrial = run.outcome === 'victory' && run.mode !== 'story';
  return {
    ...profile,
    highestTrial: opensTrial ? clamp(run.trial + 1, profile.highestTrial, TRIALS.length) : profile.highestTrial,
    history: [run, ...history.filter((each) => each !== earlier)].slice(0, MOST_RUNS_KEPT),
    totals: {
      runs: totals.runs + added,
      wins: totals.wins + (run.outcome === 'victory' ? added : 0),
      deepestLevel: Math.max(totals.deepestLevel, run.level),
      bestHit: Math.max(totals.bestHit, run.bestHit),
    },
    bestScores: { ...bestScores, [run.mode]: Math.max(bestScores[run.mode] ?? 0, run.score) },
  };
}

function unlocksBetween(before: Profile, after: Profile): Unlock[] {
  const [had, has] = [before, after].map(unlockedHeroes);
  const heroes = HEROES_INFO.filter(({ id }) => has.includes(id) && !had.includes(id));
  const unlocks = heroes.map(({ id, name }): Unlock => ({ kind: 'hero', id, name }));
  const trial = after.highestTrial;
  return trial > before.highestTrial ? [...unlocks, { kind: 'trial', trial, name: TRIALS[trial - 1].name }] : unlocks;
}

/** Folds in one command: its events, and the view that it left. The rules have no clock, so the caller gives the date. */
export function advanceProfile(before: Profile, events: readonly GameEvent[], view: GameView, date: string): Progress {
  if (view.edited) return { profile: before, achievements: [], unlocks: [] };
  let profile = withMeetings(before, view);
  const end = events.find((event) => event.type === 'runEnd');
  if (end !== undefined) profile = withRun(profile, recordOf(view, end.victory ? 'victory' : 'defeat', date));

  const moment = { events, view, profile };
  const achievements = ACHIEVEMENTS.filter(({ id, isEarned }) => !(id in before.achievements) && isEarned(moment));
  for (const { id } of achievements) profile = { ...profile, achievements: { ...profile.achievements, [id]: date } };
  return { profile, achievements, unlocks: unlocksBetween(before, profile) };
}

const AFTER_VICTORY: readonly PhaseId[] = ['victory', 'relicChoice', 'restArea'];

/** Records a run that is given up for a new one. One that has already ended is left as it was recorded. */
export function abandonRun(profile: Profile, view: GameView, date: string): Profile {
  const isRecorded = view.isOver || (view.level === FINAL_LEVEL && AFTER_VICTORY.includes(view.phase));
  return view.edited || isRecorded ? profile : withRun(profile, recordOf(view, 'abandoned', date));
}
