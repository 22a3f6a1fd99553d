// The public face of the rules. The folders above reach them only through here, though they may read content directly.

export type { Good } from '../content/goods.ts';
export { dailySeed } from '../content/modes-info.ts';
export { clamp, countBits, highestBit, lowestBit } from '../rules/arithmetic.ts';
export * from '../rules/cards.ts';
export type { Icon } from '../rules/catalog.ts';
export type { Command, CommandOf, Edit } from '../rules/commands.ts';
export { type FightMetrics, SIGNAL_IDS, type SignalId } from '../rules/difficulty.ts';
export { HIGHEST_PPS, TIER_IDS, type TierId } from '../rules/difficulty-rules.ts';
export type { GameEvent, LedgerLine } from '../rules/game-events.ts';
export * from '../rules/levels.ts';
export { formatFactor, formatNumber, formatPercent, listed, plural, sentence } from '../rules/phrases.ts';
export { ACTIONS, type Action, HANDS, Hand, type HandId, handInWords, SELECTIONS } from '../rules/poker.ts';
export { randomBelow, seedStreams } from '../rules/random.ts';
export { FULLY_READY } from '../rules/readiness.ts';
export {
  FEWEST_RELIC_SLOTS,
  HERO_IDS,
  type HeroId,
  LONGEST_SEED,
  MAP_LANES,
  MODE_IDS,
  MOST_RELIC_SLOTS,
  type ModeId,
  type PhaseId,
  POTION_SLOTS,
  type RoomId,
} from '../rules/run.ts';
export { describeStatus } from '../rules/status-phrases.ts';
export { STATUSES, Status } from '../rules/statuses.ts';
export { HERO_KEY } from '../systems/shared/fighters.ts';
export { masteryMultiplier } from '../systems/shared/scoring.ts';
export type { BestPlay } from './appraisal.ts';
export { type DifficultyReport, scoreFightLog } from './files/fight-log.ts';
export { fingerprint, rulesVersion } from './files/fingerprint.ts';
export { formatOf, type Header, readFile } from './files/header.ts';
export { describeSize, LARGEST_FILE, LONGEST_LINK } from './files/limits.ts';
export {
  between,
  entriesOf,
  fields,
  InvalidInput,
  idFrom,
  listOf,
  parseJson,
  quote,
  readAs,
  whole,
} from './files/reading.ts';
export * from './files/replay.ts';
export { loadRun, type SavedRun, saveRun } from './files/save.ts';
export { playScenario, type ScenarioResult, scenarioResult } from './files/scenario.ts';
export { Game, IllegalCommand } from './game.ts';
export { Imagination, SPARRING_START } from './imagination.ts';
export type { RunOptions } from './new-run.ts';
export type { EnemyForecast, HandEvent, Preview } from './preview.ts';
export { ACHIEVEMENTS, type Achievement } from './profile/achievements.ts';
export { type Codex, type CreaturePage, codexOf, type RelicPage } from './profile/codex.ts';
export { newProfile, type Profile, type RunRecord, readProfile } from './profile/profile.ts';
export {
  abandonRun,
  advanceProfile,
  isWon,
  type Progress,
  type Unlock,
  unlockedHeroes,
  victorOf,
} from './profile/progress.ts';
export { type Statistics, statisticsOf } from './profile/statistics.ts';
export type { Sight } from './sight.ts';
export type { EnemyView, FighterView, IntentView, StatusView } from './view/fighters.ts';
export type { FloorView, RoomView } from './view/floor.ts';
export type { CardView, ItemView } from './view/items.ts';
export type { OfferView } from './view/offers.ts';
export type { DifficultyView, GameView, HandView, HeroView } from './view/view.ts';
