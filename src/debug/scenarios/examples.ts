/** Starting points for the editor, in the format of `agimat scenario`. */
export const EXAMPLES: Record<string, object> = {
  'A pair against a dummy': {
    hero: { relics: ['sigbin_heart', 'tiyanak_tear'] },
    deck: ['K apoy', 'K lupa', '9 tubig', '10 hangin', 'A apoy', '2 lupa', '5 tubig', '7 hangin'],
    enemies: [{ hp: 1000, damage: 10 }],
  },
  'A straight flush in hand': {
    deck: ['9 apoy', '10 apoy', 'J apoy', 'Q apoy', 'K apoy', '2 tubig', '2 lupa', '2 hangin'],
    enemies: [{ hp: 5000, damage: 0 }],
  },
  'A boss on its last HP': {
    level: 10,
    enemies: [{ id: 'goblin_king', hp: 1 }],
  },
  'A boss reward with full slots': {
    level: 10,
    hero: { potions: ['major_healing', 'major_healing', 'major_healing'] },
    deck: ['A apoy'],
    enemies: [{ id: 'goblin_king', hp: 1 }],
    commands: [{ play: ['A apoy'], action: 'attack' }],
  },
  'One blow from death': {
    hero: { hp: 1, statuses: { poison: 2 } },
    enemies: [{ hp: 300, damage: 50 }],
  },
  'The last boss': { level: 100, pps: 5 },
};
