import { boulders, hills, karst, rock } from '../motifs/land.ts';
import { coral, fish, jellyfish, kelp, reef, shoal, wreckedBalangay } from '../motifs/sea.ts';
import { grass } from '../motifs/undergrowth.ts';
import type { Theme } from './theme.ts';

export const sunlessSea: Theme = {
  palette: {
    core: '#dcfff2',
    glow: '#84ecd4',
    sky: '#22aca8',
    dusk: '#0b566e',
    shade: '#062638',
    night: '#030c13',
    lit: '#b6fff0',
  },
  lantern: { x: -40, y: 760, radius: 170 },
  air: { fog: 0.45, shafts: 1, sway: 1 },
  weather: [
    { sprite: 'bubble', colour: '#c4fff4', count: 90, size: 24, wind: [4, 85], wander: 18, habit: 'steady' },
    { sprite: 'mote', colour: '#8affe6', count: 130, size: 34, wind: [-14, 4], wander: 40, habit: 'twinkle' },
  ],
  scenery: {
    far(brush) {
      hills(brush, 150, 50);
      brush.across(340, (x) => karst(brush, x, 170, brush.between(180, 280) + Math.abs(x) * 0.22));
      brush.across(170, (x) => brush.at({ x, y: 120, scale: 0.5 }, () => kelp(brush, 0, brush.between(300, 800))));
      brush.at({ x: 520, y: 800, scale: 5.4, turn: 0.1 }, fish);
    },
    middle(brush) {
      hills(brush, 84, 26);
      brush.at({ x: 10, y: 100, turn: 0.14, scale: 0.92 }, wreckedBalangay);
      brush.at({ x: 0, y: 76 }, () => reef(brush, 150, 130));
      brush.bothSides(() => brush.repeat(6, (t) => kelp(brush, 680 + t * 950, brush.between(380, 760))));
      shoal(brush, [-520, 740], 240);
      shoal(brush, [900, 640], 200);
    },
    near(brush) {
      hills(brush, 26, 14);
      brush.at({ x: 0, y: 20 }, () => reef(brush, 230, 190));
      brush.bothSides(() => {
        brush.repeat(4, (t) => kelp(brush, 980 + t * 560, brush.between(600, 1050)));
        coral(brush, [1060, 10], 400);
      });
      for (const [x, y, scale] of [
        [-820, 780, 1],
        [-340, 600, 0.55],
        [330, 860, 0.7],
        [840, 880, 0.9],
      ]) {
        brush.at({ x, y, scale, turn: brush.spread(0.3) }, jellyfish);
      }
    },
    wing(brush) {
      rock(
        brush,
        [
          [-120, -60],
          [200, -60],
          [110, 100],
          [30, 240],
          [-120, 420],
        ],
        12,
      );
      for (const x of [-30, 30, 80]) kelp(brush, x, 1100 - x * 4);
      coral(brush, [110, 60], 200);
    },
    fringe(brush) {
      boulders(brush, 90, 26);
      reef(brush, 130, 62);
      grass(brush, 50, 70);
    },
    foreground: (brush) => coral(brush, [50, -190], 480),
  },
};
