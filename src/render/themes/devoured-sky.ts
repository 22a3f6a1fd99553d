import type { Brush } from '../kit/brush.ts';
import { skySerpent, stars } from '../motifs/heavens.ts';
import { boulders, cloud, fang, floatingIsland, hills, teeth } from '../motifs/land.ts';
import { banyan, deadTree, palm, vine } from '../motifs/trees.ts';
import { nipaHut } from '../motifs/village.ts';
import type { Theme } from './theme.ts';

function tornVillage(brush: Brush): void {
  floatingIsland(brush);
  brush.at({ x: -50, y: 20, scale: 0.6 }, nipaHut);
  palm(brush, 110, 260, 0.2);
}

export const devouredSky: Theme = {
  palette: {
    core: '#fff0fa',
    glow: '#ffa8cf',
    sky: '#c6379f',
    dusk: '#231a78',
    shade: '#150c3c',
    night: '#080516',
    lit: '#ffe4fa',
  },
  lantern: { x: -30, y: 640, radius: 195, eclipse: 0.95 },
  air: { fog: 0.7, shafts: 1, sway: 0.1 },
  weather: [
    { sprite: 'star', colour: '#ffd0f6', count: 130, size: 26, wind: [-44, 24], wander: 22, habit: 'twinkle' },
    { sprite: 'shard', colour: '#2a1458', count: 46, size: 22, wind: [-6, 30], wander: 16, habit: 'tumble' },
  ],
  scenery: {
    far(brush) {
      stars(brush, 11);
      brush.across(170, (x) => cloud(brush, x, brush.between(50, 190), 560));
      brush.across(330, (x) =>
        brush.at({ x, y: brush.between(300, 420), scale: brush.between(0.2, 0.36) }, floatingIsland),
      );
    },
    middle(brush) {
      brush.at({ x: -30, y: 640 }, skySerpent);
      brush.across(260, (x) => cloud(brush, x, brush.between(10, 70), 620));
      for (const [x, y, scale] of [
        [-1350, 420, 0.8],
        [-400, 420, 0.5],
        [-560, 800, 0.42],
        [1330, 330, 0.6],
      ]) {
        brush.at({ x, y, scale, turn: brush.spread(0.14) }, tornVillage);
      }
    },
    near(brush) {
      hills(brush, 10, 14);
      teeth(brush, { step: 170, height: 170 });
      for (const [x, y] of [
        [-960, 660],
        [1080, 790],
      ]) {
        brush.at({ x, y, turn: brush.spread(0.1) }, () => {
          floatingIsland(brush);
          brush.at({ x: 0, y: 10, scale: 0.3 }, banyan);
          brush.repeat(6, (t) => vine(brush, [(t - 0.5) * 350, 0], brush.between(120, 300), false));
        });
      }
    },
    wing(brush) {
      brush.at({ x: 40, y: 1010, scale: 1.5, turn: 0.12 }, floatingIsland);
      brush.repeat(4, (t) =>
        brush.at({ x: t * 50 - 20, y: -30, turn: -t * 0.4 }, () => fang(brush, 0, 130, 560 - t * 390)),
      );
    },
    fringe: (brush) => boulders(brush, 60, 30),
    foreground: (brush) => deadTree(brush, 60, -280, 600),
  },
};
