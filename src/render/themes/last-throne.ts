import { pillar, throne, viaduct } from '../motifs/city.ts';
import { boulders, hills } from '../motifs/land.ts';
import { deadTree, giantRoot } from '../motifs/trees.ts';
import type { Theme } from './theme.ts';

export const lastThrone: Theme = {
  palette: {
    core: '#fffef6',
    glow: '#fbf0d2',
    sky: '#edcb80',
    dusk: '#9a6626',
    shade: '#3a2814',
    night: '#0f0b07',
    lit: '#ffcf4a',
  },
  lantern: { x: 0, y: 560, radius: 290 },
  air: { fog: 0.6, shafts: 1, sway: 0 },
  weather: [
    { sprite: 'mote', colour: '#ffbe2e', count: 130, size: 46, wind: [0, 30], wander: 26, habit: 'twinkle' },
    { sprite: 'leaf', colour: '#d69a1e', count: 54, size: 26, wind: [18, -44], wander: 50, habit: 'tumble' },
  ],
  scenery: {
    far(brush) {
      viaduct(brush, 860, 225);
      brush.inked('cut', () => {
        brush.oval(0, 560, 430);
        brush.block(0, 30, 860, 530);
      });
      hills(brush, 110, 4);
    },
    middle(brush) {
      hills(brush, 60, 4);
      brush.at({ x: 0, y: 50 }, throne);
      brush.bothSides(() => {
        for (const x of [520, 850, 1400]) pillar(brush, x, 78, x === 850 ? brush.between(460, 700) : 1150);
        giantRoot(brush, [120, 1120], [760, 960], [700, 40], 80);
      });
    },
    near(brush) {
      hills(brush, 22, 6);
      boulders(brush, 240, 70);
      brush.bothSides(() => {
        pillar(brush, 1090, 140, 1200);
        giantRoot(brush, [620, 1150], [1330, 760], [1010, -20], 130);
        giantRoot(brush, [1000, 1100], [500, 900], [90, 990], 90);
      });
    },
    wing(brush) {
      giantRoot(brush, [60, 1150], [-70, 300], [150, -60], 170);
      giantRoot(brush, [-60, 760], [140, 1010], [620, 1030], 130);
      pillar(brush, -30, 130, 1200);
    },
    fringe(brush) {
      boulders(brush, 110, 26);
      brush.across(260, (x) => brush.limb([x, -12], [x + 70, brush.between(30, 80)], [x + 190, -10], 17, 5));
    },
    foreground: (brush) => deadTree(brush, 30, -300, 640),
  },
};
