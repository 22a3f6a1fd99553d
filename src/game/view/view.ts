import { HERO, HERO_AURA } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { AURAS, NO_AURA } from '../../content/auras.ts';
import { GRACE, MIGHT, VIGOR } from '../../content/curves.ts';
import { type Encounter, EVENTS } from '../../content/events.ts';
import { type BossPotionKind, POTION_KINDS, POTIONS } from '../../content/potions.ts';
import { SPECIAL_EFFECTS } from '../../content/tuning.ts';
import { SUIT_NAMES } from '../../rules/cards.ts';
import { isCalibrating, SIGNAL_IDS, type SignalId } from '../../rules/difficulty.ts';
import { TIER_IDS, type TierId, type TierRules } from '../../rules/difficulty-rules.ts';
import { describeEffects } from '../../rules/effect-phrases.ts';
import { HANDS, type HandId } from '../../rules/poker.ts';
import type { HeroId } from '../../rules/run.ts';
import { MODE_IDS, Mode, type ModeId, PHASE_IDS, Phase, type PhaseId, ROOM_IDS, type RoomId } from '../../rules/run.ts';
import { relicSlots } from '../../systems/shared/belongings.ts';
import { heroOf, lineOf } from '../../systems/shared/fighters.ts';
import { turnsFought } from '../../systems/shared/fights.ts';
import { enrageTurn } from '../../systems/shared/intents.ts';
import { isShop } from '../../systems/shared/offers.ts';
import { unseenCards } from '../../systems/shared/piles.ts';
import { masteryMultiplier } from '../../systems/shared/scoring.ts';
import { rerollPrice } from '../../systems/shared/shops.ts';
import { currentRules } from '../../systems/shared/tiers.ts';
import { isOver, whyIllegal } from '../legality.ts';
import { type EnemyView, enemyView, type FighterView, fighterView } from './fighters.ts';
import { type FloorView, floorView } from './floor.ts';
import {
  auraView,
  type CardView,
  cardView,
  handCardView,
  heldPotionView,
  heldRelicView,
  type ItemView,
  measureFor,
  potionView,
} from './items.ts';
import { type OfferView, offerView } from './offers.ts';

export interface HeroView extends FighterView {
  id: HeroId;
  /** Her own rule. A scenario's default hero has none. */
  gift: ItemView | null;
  ginto: number;
  charges: number;
  sparks: number;
  discards: number;
  /** Infinite in Story mode. */
  secondWinds: number;
  bossesDefeated: number;
  vigor: number;
  might: number;
  grace: number;
  relics: ItemView[];
  relicSlots: number;
  potions: ItemView[];
  /** By element: what a Special adds. */
  specials: string[];
}

interface FightView {
  turn: number;
  /** Zero or less once the enemies are enraged. */
  turnsUntilRage: number;
  /** The whole line, the dead included. */
  enemies: EnemyView[];
  hand: CardView[];
  /** Places in the deck, in deck order: this says nothing of what will be drawn next. Face-down cards stay listed here. */
  drawPile: number[];
  spentCount: number;
}

export interface DifficultyView {
  enabled: boolean;
  pps: number;
  tier: TierId;
  rules: TierRules;
  /** Each tier's highest PPS. */
  thresholds: number[];
  calibrationFightsLeft: number;
  lastFight: { delta: number; components: Record<SignalId, number> } | null;
}

export interface HandView {
  id: HandId;
  name: string;
  bonus: number;
  multiplier: number;
  mastery: number;
  masteryMultiplier: number;
  played: number;
}

/** Everything that a player may see, as plain data. */
export interface GameView {
  seed: string;
  mode: ModeId;
  /** Zero outside the Trials. */
  trial: number;
  phase: PhaseId;
  isOver: boolean;
  edited: boolean;
  level: number;
  room: RoomId;
  floor: FloorView;
  hero: HeroView;
  fight: FightView;
  deck: CardView[];
  hands: HandView[];
  /** In a fight, these are the enemy's bargains. */
  offers: OfferView[];
  /** Null outside a shop or a rest area. */
  reroll: { price: number; objection: string | null } | null;
  bossPotions: (ItemView & { kind: BossPotionKind })[];
  event: Encounter | null;
  difficulty: DifficultyView;
  tally: {
    score: number;
    fightsWon: number;
    secondWinds: number;
    damageDealt: number;
    bestHit: number;
    bestHitHand: string;
  };
}

function heroView(world: World): HeroView {
  const { Inventory, Progress } = world;
  const level = Progress.level[HERO];
  const gift = world.Aura.kind[HERO_AURA];
  return {
    ...fighterView(world, HERO),
    id: heroOf(world).id,
    gift: gift === NO_AURA ? null : auraView(world, AURAS.all[gift]),
    ginto: Inventory.ginto[HERO],
    charges: Inventory.charges[HERO],
    sparks: Inventory.sparks[HERO],
    discards: world.Fight.discards[HERO],
    secondWinds: Progress.mode[HERO] === Mode.story ? Number.POSITIVE_INFINITY : Progress.secondWinds[HERO],
    bossesDefeated: Progress.bossesDefeated[HERO],
    vigor: VIGOR[level],
    might: MIGHT[level],
    grace: GRACE[level],
    relics: Array.from({ length: Inventory.relicCount[HERO] }, (_, slot) => heldRelicView(world, slot)),
    relicSlots: relicSlots(world),
    potions: Array.from({ length: Inventory.potionCount[HERO] }, (_, slot) => heldPotionView(world, slot)),
    specials: SUIT_NAMES.map((_, suit) => describeEffects(SPECIAL_EFFECTS[suit], measureFor(world, HERO), 'hero')),
  };
}

function fightView(world: World): FightView {
  const { Piles } = world;
  const isFighting = world.Progress.phase[HERO] === Phase.fight;
  const drawPile = isFighting ? unseenCards(world) : [];
  return {
    turn: world.Fight.turn[HERO],
    turnsUntilRage: enrageTurn(world) - turnsFought(world),
    enemies: lineOf(world).map((enemy, place) => enemyView(world, enemy, place)),
    hand: Array.from({ length: isFighting ? Piles.handCount[HERO] : 0 }, (_, position) =>
      handCardView(world, position),
    ),
    drawPile: Array.from(drawPile, (card) => card - world.cards[0]),
    spentCount: Piles.spentCount[HERO],
  };
}

function difficultyView(world: World): DifficultyView {
  const { Difficulty, difficultyRules } = world;
  const fights = Difficulty.fights[HERO];
  const signals = SIGNAL_IDS.map((signal, code) => [signal, Difficulty.lastSignals[code]]);
  return {
    enabled: Difficulty.enabled[HERO] === 1,
    pps: Difficulty.pps[HERO],
    tier: TIER_IDS[Difficulty.tier[HERO]],
    rules: currentRules(world),
    thresholds: difficultyRules.tiers.map((tier) => tier.highestPps),
    calibrationFightsLeft: isCalibrating(fights, difficultyRules) ? difficultyRules.calibration.fights - fights : 0,
    lastFight: fights === 0 ? null : { delta: Difficulty.lastDelta[HERO], components: Object.fromEntries(signals) },
  };
}

function handViews({ Mastery }: World): HandView[] {
  return HANDS.map((hand, code) => ({
    ...hand,
    mastery: Mastery.level[code],
    masteryMultiplier: masteryMultiplier(code, Mastery.level[code]),
    played: Mastery.played[code],
  }));
}

export function viewOf(world: World): GameView {
  const { Progress, Tally } = world;
  const phase = PHASE_IDS[Progress.phase[HERO]];
  return {
    seed: world.seed,
    mode: MODE_IDS[Progress.mode[HERO]],
    trial: Progress.trial[HERO],
    phase,
    isOver: isOver(world),
    edited: Progress.edited[HERO] === 1,
    level: Progress.level[HERO],
    room: ROOM_IDS[Progress.room[HERO]],
    floor: floorView(world),
    hero: heroView(world),
    fight: fightView(world),
    deck: world.cards.slice(0, world.Inventory.deckSize[HERO]).map((card) => cardView(world, card)),
    hands: handViews(world),
    offers: Array.from({ length: world.Offers.count[HERO] }, (_, offer) => offerView(world, offer)),
    reroll: isShop(world) ? { price: rerollPrice(world), objection: whyIllegal(world, { kind: 'reroll' }) } : null,
    bossPotions: POTION_KINDS.map((kind) => ({ ...potionView(world, POTIONS.code(`major_${kind}`)), kind })),
    event: phase === 'event' ? EVENTS.all[Progress.event[HERO]] : null,
    difficulty: difficultyView(world),
    tally: {
      score: Tally.score[HERO],
      fightsWon: Tally.fightsWon[HERO],
      secondWinds: Tally.secondWinds[HERO],
      damageDealt: Tally.damageDealt[HERO],
      bestHit: Tally.bestHit[HERO],
      bestHitHand: HANDS[Tally.bestHitHand[HERO]].name,
    },
  };
}
