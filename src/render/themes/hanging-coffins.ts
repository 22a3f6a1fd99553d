import type { Brush } from '../kit/brush.ts';
import { boulders, hills, karst, rock, streaks } from '../motifs/land.ts';
import { foliage, pine, vine } from '../motifs/trees.ts';
import { fern, grass } from '../motifs/undergrowth.ts';
import { perchedCoffin, slungCoffin } from '../motifs/village.ts';
import type { Theme } from './theme.ts';

/** An overhanging face at x = 0, hung with coffins. */
function cliff(brush: Brush): void {
  rock(
    brush,
    [
      [-520, -60],
      [110, -60],
      [10, 160],
      [-20, 520],
      [20, 800],
      [150, 980],
      [110, 1080],
      [-420, 1080],
      [-470, 500],
    ],
    14,
  );
  streaks(brush, -400, -40, 1020);
  for (const y of [290, 470, 650]) brush.at({ x: brush.spread(16), y, turn: brush.spread(0.05) }, perchedCoffin);
}

export const hangingCoffins: Theme = {
  palette: {
    core: '#f6ffd6',
    glow: '#d6ec8c',
    sky: '#86b45a',
    dusk: '#2c6248',
    shade: '#0f302c',
    night: '#060f0e',
    lit: '#e8ff9c',
  },
  lantern: { x: -20, y: 560, radius: 205, craters: 0.3 },
  air: { fog: 1, shafts: 0.85, sway: 0.12 },
  weather: [
    { sprite: 'mote', colour: '#c8ff7a', count: 60, size: 74, wind: [12, 12], wander: 90, habit: 'twinkle' },
    { sprite: 'spark', colour: '#e6ffc8', count: 60, size: 14, wind: [26, -10], wander: 40, habit: 'tumble' },
  ],
  scenery: {
    far(brush) {
      brush.across(250, (x) => {
        const height = brush.between(220, 380) + Math.abs(x) * 0.24;
        karst(brush, x, brush.between(150, 240), height);
        brush.repeat(3, (t) => pine(brush, x + (t - 0.6) * 70, height - 16, brush.between(50, 90)));
      });
    },
    middle(brush) {
      hills(brush, 80, 30);
      brush.bothSides(() => {
        brush.at({ x: -470, scale: 0.7 }, cliff);
        brush.repeat(3, (t) => pine(brush, -420 - t * 200, 745, brush.between(130, 200)));
        karst(brush, -1400, 420, 860);
      });
      slungCoffin(brush, -110, 560, 0.7);
      slungCoffin(brush, 110, 400, 0.62);
    },
    near(brush) {
      hills(brush, 26, 14);
      boulders(brush, 260, 90);
      brush.bothSides(() => {
        brush.at({ x: -1080, scale: 1.05 }, cliff);
        slungCoffin(brush, -brush.between(330, 400), brush.between(620, 740), 1.05);
        slungCoffin(brush, -brush.between(620, 700), brush.between(660, 760), 1.15);
      });
      brush.across(120, (x) =>
        rock(
          brush,
          [
            [x - 150, 1090],
            [x - 70, 975],
            [x + 40, brush.between(930, 980)],
            [x + 150, 1090],
          ],
          9,
        ),
      );
      brush.across(110, (x) => vine(brush, [x, 1000], brush.between(70, 220), true));
    },
    wing(brush) {
      rock(
        brush,
        [
          [-120, -60],
          [190, -60],
          [90, 130],
          [56, 560],
          [130, 820],
          [340, 990],
          [380, 1100],
          [-120, 1100],
        ],
        13,
      );
      brush.at({ x: 96, y: 690, scale: 1.25 }, perchedCoffin);
      foliage(brush, [310, 960], 100);
    },
    fringe(brush) {
      boulders(brush, 90, 34);
      grass(brush, 56, 44);
    },
    foreground: (brush) => fern(brush, [0, -130], 380),
  },
};
