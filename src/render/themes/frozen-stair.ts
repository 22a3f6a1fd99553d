import { boulders, cloud, fang, hangingTeeth, hills, rock, teeth, terraces } from '../motifs/land.ts';
import { pine } from '../motifs/trees.ts';
import { nipaHut } from '../motifs/village.ts';
import type { Theme } from './theme.ts';

export const frozenStair: Theme = {
  palette: {
    core: '#f4fdff',
    glow: '#b4ecf8',
    sky: '#58aade',
    dusk: '#21519a',
    shade: '#11224f',
    night: '#060a18',
    lit: '#e6faff',
  },
  lantern: { x: 30, y: 600, radius: 235, craters: 0.35 },
  air: { fog: 0.6, shafts: 0.65, sway: 0 },
  weather: [
    { sprite: 'flake', colour: '#f2fbff', count: 300, size: 24, wind: [-60, -95], wander: 34, habit: 'steady' },
    { sprite: 'star', colour: '#e0f8ff', count: 44, size: 30, wind: [-14, -16], wander: 14, habit: 'twinkle' },
  ],
  scenery: {
    far(brush) {
      brush.across(600, (x) => cloud(brush, x, brush.between(620, 820), 520));
      brush.across(260, (x) => fang(brush, x, 900, brush.between(380, 480) + Math.abs(x) * 0.26));
      hills(brush, 120, 30);
    },
    middle(brush) {
      for (const [x, height] of [
        [-1350, 620],
        [1300, 560],
        [-480, 520],
        [560, 600],
      ]) {
        brush.at({ x, y: height, scale: 0.3 }, nipaHut);
        pine(brush, x - 80, height - 20, 130);
        terraces(brush, x, 1350, height, 13);
      }
    },
    near(brush) {
      brush.bothSides(() => {
        terraces(brush, 1280, 1300, 290, 6);
        brush.repeat(3, (t) => pine(brush, 1010 + t * 230, 150 + t * 50, brush.between(340, 520)));
      });
      hills(brush, 26, 14);
      teeth(brush, { step: 120, height: 150 });
      hangingTeeth(brush, 46, 290);
    },
    wing(brush) {
      rock(
        brush,
        [
          [-120, -60],
          [120, -60],
          [30, 300],
          [40, 800],
          [200, 960],
          [700, 1030],
          [720, 1100],
          [-120, 1100],
        ],
        10,
      );
      brush.at({ x: 0, y: 1030 }, () =>
        brush.repeat(11, (t) => fang(brush, 60 + t * 600, 80 - t * 34, -(560 - t * 440) * brush.between(0.55, 1))),
      );
      brush.repeat(4, (t) =>
        brush.at({ x: 10 + t * 40, y: -20, turn: -t * 0.5 }, () => fang(brush, 0, 90, 440 - t * 270)),
      );
    },
    fringe(brush) {
      boulders(brush, 170, 26);
      teeth(brush, { step: 48, height: 50 });
    },
    foreground: (brush) => pine(brush, 50, -330, 620),
  },
};
