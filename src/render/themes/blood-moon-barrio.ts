import { cloud, hills } from '../motifs/land.ts';
import { palm } from '../motifs/trees.ts';
import { fern, frond, grass } from '../motifs/undergrowth.ts';
import { bambooFence, church, festoon, nipaHut } from '../motifs/village.ts';
import type { Theme } from './theme.ts';

export const bloodMoonBarrio: Theme = {
  palette: {
    core: '#ffdcc0',
    glow: '#ff9a86',
    sky: '#d92f4e',
    dusk: '#5c0f3a',
    shade: '#2e0a28',
    night: '#10050e',
    lit: '#ffd98a',
  },
  lantern: { x: 70, y: 590, radius: 285, craters: 1 },
  air: { fog: 0.55, shafts: 0.35, sway: 0.22 },
  weather: [
    { sprite: 'mote', colour: '#ffb8a0', count: 60, size: 44, wind: [10, 8], wander: 50, habit: 'twinkle' },
    { sprite: 'bat', colour: '#22071a', count: 36, size: 104, wind: [-130, 14], wander: 70, habit: 'flap' },
  ],
  scenery: {
    far(brush) {
      brush.across(560, (x) => cloud(brush, x, brush.between(560, 900), 560));
      hills(brush, 190, 70);
      brush.across(150, (x) =>
        brush.at({ x, y: 130, scale: 0.42 }, () => palm(brush, 0, brush.between(300, 560), brush.spread(0.25))),
      );
    },
    middle(brush) {
      hills(brush, 84, 16);
      brush.at({ x: -90, y: 84, scale: 0.98 }, church);
      for (const x of [-1380, -860, -400, 520, 820, 1400]) {
        brush.at({ x, y: 90, scale: brush.between(0.55, 0.7), mirror: x > 0 }, nipaHut);
        palm(brush, x + Math.sign(x) * 130, brush.between(400, 580), Math.sign(x) * brush.between(0, 0.2));
      }
    },
    near(brush) {
      hills(brush, 26, 8);
      brush.bothSides(() => {
        brush.at({ x: -1090, y: 30, scale: brush.between(1.15, 1.35) }, nipaHut);
        palm(brush, -900, brush.between(740, 830), 0.16);
        palm(brush, -1500, 700, -0.1);
        bambooFence(brush, -500, -300);
        festoon(brush, [-790, 800], [60, 1040], 44, ([x, y]) => brush.shape(`M${x - 15} ${y}h30l-15-44Z`));
      });
      brush.at({ x: 0, y: 22 }, () => grass(brush, 56, 34));
    },
    wing(brush) {
      palm(brush, 30, 940, 0.07);
      brush.repeat(4, (t) => frond(brush, [-30, 20], 0.95 + t * 0.6, 330, 0.3));
      bambooFence(brush, -80, 190);
    },
    fringe: (brush) => grass(brush, 48, 24),
    foreground: (brush) => fern(brush, [-20, -140], 400),
  },
};
