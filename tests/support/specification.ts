// The fixed values of the design, written out again so that no test reads its answer from the engine.

/** Bonus, and multiplier in tenths. Weakest first. */
export const HAND_TABLE = {
  high_card: [0, 10],
  pair: [3, 12],
  two_pair: [6, 13],
  three_of_a_kind: [10, 15],
  straight: [12, 16],
  flush: [15, 17],
  full_house: [20, 20],
  four_of_a_kind: [25, 22],
  straight_flush: [35, 25],
  five_of_a_kind: [38, 26],
  royal_flush: [40, 28],
};

export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
export const SUITS = ['apoy', 'tubig', 'lupa', 'hangin'];
export const POINTS = { A: 6, 2: 2, 3: 2, 4: 3, 5: 3, 6: 4, 7: 4, 8: 5, 9: 5, 10: 6, J: 6, Q: 7, K: 7 };

export const BOSSES = [
  { level: 10, name: 'Goblin King', hp: 200, damage: 15 },
  { level: 20, name: 'Ancient Lich', hp: 650, damage: 45 },
  { level: 30, name: 'Dragon Lord', hp: 1800, damage: 110 },
  { level: 40, name: 'Vampire Count', hp: 4200, damage: 230 },
  { level: 50, name: 'Demon Prince', hp: 8500, damage: 450 },
  { level: 60, name: 'Frost Titan', hp: 15_000, damage: 800 },
  { level: 70, name: 'Shadow Archon', hp: 24_000, damage: 1300 },
  { level: 80, name: 'Void Titan', hp: 38_000, damage: 2000 },
  { level: 90, name: 'Reality Eater', hp: 58_000, damage: 3000 },
  { level: 100, name: 'The Undying', hp: 85_000, damage: 4500 },
];

export const rankIn = (card) => card.split(' ')[0];
export const suitIn = (card) => card.split(' ')[1];

/** The sizes of the groups of equal items, largest first. */
export function groupSizes(items) {
  return [...new Set(items)].map((item) => items.filter((each) => each === item).length).sort((a, b) => b - a);
}

/** Poker as a rule book would explain it. */
export function nameHand(hand, hasCrown = false) {
  const ranks = hand.map(rankIn);
  const [most, next] = groupSizes(ranks);
  const ladder = ['A', ...RANKS];
  const isFlush = groupSizes(hand.map(suitIn))[0] === 5;
  const lowest = ladder.slice(0, 10).find((_, at) => ladder.slice(at, at + 5).every((rank) => ranks.includes(rank)));
  if (lowest && isFlush) return lowest === '10' ? 'royal_flush' : 'straight_flush';
  if (most === 5 && hasCrown) return 'five_of_a_kind';
  if (most >= 4) return 'four_of_a_kind';
  if (most === 3 && next === 2) return 'full_house';
  if (isFlush) return 'flush';
  if (lowest) return 'straight';
  if (most === 3) return 'three_of_a_kind';
  if (most === 2) return next === 2 ? 'two_pair' : 'pair';
  return 'high_card';
}

/** A fight that moves no signal at `learning`. */
export const PLAIN_FIGHT = {
  encounter: 'common',
  victory: true,
  maxHealth: 100,
  startHealth: 100,
  endHealth: 60,
  damageReceived: 40,
  enemyHealth: 100,
  damageDealt: 100,
  turns: 6,
  bestHand: 'pair',
  discardsUsed: 1,
  discardsAvailable: 3,
};
