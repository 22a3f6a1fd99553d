import type { Brush } from '../kit/brush.ts';
import { boulders, cloud, hangingTeeth, hills, lava, rock, smoke, teeth } from '../motifs/land.ts';
import { deadTree } from '../motifs/trees.ts';
import type { Theme } from './theme.ts';

function volcano(brush: Brush): void {
  rock(
    brush,
    [
      [-860, -60],
      [-480, 130],
      [-250, 300],
      [-90, 510],
      [-30, 484],
      [36, 492],
      [84, 516],
      [240, 310],
      [500, 130],
      [880, -60],
    ],
    6,
  );
  brush.glow(0, 500, 260, 0.9);
  brush.repeat(4, (t) => lava(brush, [(t - 0.5) * 110, 488], (t - 0.5) * 0.7, brush.between(300, 440), 22));
}

export const kanlaonsThroat: Theme = {
  palette: {
    core: '#ffe6a8',
    glow: '#ff9a44',
    sky: '#e8431f',
    dusk: '#7e121a',
    shade: '#2e0810',
    night: '#110406',
    lit: '#ffc23e',
  },
  lantern: { x: 0, y: 600, radius: 215 },
  air: { fog: 0.4, shafts: 0.6, sway: 0.25 },
  weather: [
    { sprite: 'mote', colour: '#ffa22e', count: 240, size: 44, wind: [40, 120], wander: 44, habit: 'twinkle' },
    { sprite: 'shard', colour: '#3a0c10', count: 70, size: 13, wind: [34, -44], wander: 30, habit: 'tumble' },
  ],
  scenery: {
    far(brush) {
      brush.across(420, (x) => cloud(brush, x, brush.between(640, 900), 520));
      smoke(brush, [10, 540], [-30, 900], [620, 1010], 190);
      hills(brush, 150, 60);
      for (const x of [-1050, 1150]) brush.at({ x, y: 60, scale: 0.72 }, volcano);
    },
    middle(brush) {
      brush.at({ x: 0, y: 30 }, volcano);
      brush.repeat(34, () => brush.lamp(brush.spread(130), 540 + 230 * brush.next() ** 2, brush.between(1.5, 4)));
      hills(brush, 70, 24);
      brush.at({ x: 0, y: 50 }, () => teeth(brush, { step: 130, height: 190 }));
    },
    near(brush) {
      hills(brush, 26, 10);
      brush.across(150, (x) => brush.glow(x, 30, 150, 0.34));
      boulders(brush, 190, 100);
      brush.bothSides(() => {
        rock(
          brush,
          [
            [1040, -40],
            [1150, 250],
            [1210, 290],
            [1250, 640],
            [1320, 760],
            [1400, 560],
            [1500, 830],
            [1760, 400],
            [1760, -40],
          ],
          14,
        );
        deadTree(brush, 1180, 250, 380);
        deadTree(brush, brush.between(430, 520), 10, 250);
      });
      hangingTeeth(brush, 110, 150);
    },
    wing(brush) {
      rock(
        brush,
        [
          [-120, -60],
          [220, -60],
          [110, 110],
          [50, 420],
          [96, 720],
          [210, 900],
          [520, 1010],
          [560, 1100],
          [-120, 1100],
        ],
        17,
      );
    },
    fringe: (brush) => boulders(brush, 44, 36),
    foreground: (brush) => deadTree(brush, 90, -260, 620),
  },
};
