import { writeFileSync } from 'node:fs';
import { FLOORS } from '../src/content/floors.ts';
import { BUILDS } from '../src/content/relics.ts';
import {
  type Codex,
  type CreaturePage,
  codexOf,
  Game,
  LEVELS_PER_FLOOR,
  newProfile,
  playScenario,
  SUIT_NAMES,
} from '../src/game/index.ts';

const NOTE = 'Generated from `src/content` by `npm run tables`.';

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function relicsPage({ relics }: Codex): string[] {
  const buildOf = (id: string): string =>
    Object.keys(BUILDS).find((build) => BUILDS[build].some((relic) => relic.id === id)) ?? 'Any';
  const acts = [...new Set(relics.map(({ act }) => act))].flatMap((act) => [
    `## Act ${act}`,
    table(
      ['Relic', 'Id', 'Rarity', 'Build', 'Rules'],
      relics
        .filter((relic) => relic.act === act)
        .map(({ name, id, rarity = '', lines }) => [name, `\`${id}\``, rarity, buildOf(id), lines.join(' ')]),
    ),
  ]);
  return ['# Relics', `${NOTE} Amounts are those of floor 1; Block, healing and HP grow with the level.`, ...acts];
}

function creatureRow({ name, rank, element, moves, lines }: CreaturePage): string[] {
  const pattern = moves.map(({ name, text, phase }) => `*${name}*${phase === 2 ? ' (transformed)' : ''}: ${text}`);
  return [name, rank, SUIT_NAMES[element] ?? 'None', pattern.join('<br>'), lines.join('<br>')];
}

function monstersPage({ monsters, bosses }: Codex): string[] {
  const game = new Game();
  const floors = FLOORS.flatMap(({ name }, index) => {
    playScenario(game, { level: (index + 1) * LEVELS_PER_FLOOR });
    const { effect, number } = game.view().floor;
    return [
      `## Floor ${number}: ${name}`,
      `**${effect.name}.** ${effect.lines.join(' ')}`,
      table(
        ['Creature', 'Rank', 'Element', 'Moves', 'Rules'],
        [...monsters, ...bosses].filter(({ floor }) => floor === number).map(creatureRow),
      ),
    ];
  });
  return [
    '# Floors, monsters and bosses',
    `${NOTE} Amounts are those of each floor's last level, from the front of the line.`,
    ...floors,
  ];
}

/** By path from the repository's root. */
export function contentTables(): Record<string, string> {
  const codex = codexOf(newProfile());
  return {
    'docs/relics.md': `${relicsPage(codex).join('\n\n')}\n`,
    'docs/monsters.md': `${monstersPage(codex).join('\n\n')}\n`,
  };
}

if (import.meta.main) for (const [path, text] of Object.entries(contentTables())) writeFileSync(path, text);
