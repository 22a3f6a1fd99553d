import { chain, hangingCage, hellGate, stakes } from '../motifs/ironwork.ts';
import { boulders, fang, hangingTeeth, hills, rock, smoke, teeth } from '../motifs/land.ts';
import type { Theme } from './theme.ts';

export const pitsOfKasanaan: Theme = {
  palette: {
    core: '#fffbc8',
    glow: '#f6e250',
    sky: '#cfab14',
    dusk: '#563c0a',
    shade: '#28120a',
    night: '#0e0904',
    lit: '#fff08a',
  },
  lantern: { x: 0, y: 330, radius: 200 },
  air: { fog: 0.75, shafts: 0.9, sway: 0.2 },
  weather: [
    { sprite: 'shard', colour: '#33240e', count: 220, size: 13, wind: [-26, -62], wander: 40, habit: 'tumble' },
    { sprite: 'mote', colour: '#fff06a', count: 70, size: 46, wind: [-8, 70], wander: 30, habit: 'twinkle' },
  ],
  scenery: {
    far(brush) {
      hills(brush, 120, 30);
      hangingTeeth(brush, 120, 440);
      brush.bothSides(() => {
        brush.repeat(9, (t) => fang(brush, 420 + t * 1250, 220, brush.between(340, 700)));
        smoke(brush, [620, 200], [560, 520], [820, 760], 90);
      });
    },
    middle(brush) {
      hills(brush, 74, 16);
      brush.at({ x: 0, y: 90, scale: 1.1 }, hellGate);
      brush.at({ x: 0, y: 60 }, () => stakes(brush, 64, 200));
      brush.bothSides(() => {
        chain(brush, [290, 470], [1150, 1060], 260, 32);
        chain(brush, [800, 1060], [1750, 620], 300, 32);
        hangingCage(brush, brush.between(760, 900), brush.between(430, 540), 0.66);
      });
    },
    near(brush) {
      hills(brush, 24, 10);
      stakes(brush, 150, 300);
      hangingTeeth(brush, 90, 130);
      chain(brush, [-900, 1040], [520, 1040], 330, 54);
      chain(brush, [240, 1040], [1500, 960], 420, 54);
      for (const [x, y] of [
        [-1080, 470],
        [-430, 660],
        [450, 700],
        [1130, 560],
      ])
        hangingCage(brush, x, y, 1.05);
    },
    wing(brush) {
      rock(
        brush,
        [
          [-120, -60],
          [170, -60],
          [64, 160],
          [44, 700],
          [180, 1100],
          [-120, 1100],
        ],
        12,
      );
      brush.repeat(6, (t) =>
        brush.limb([20, 90 + t * 800], [120, 100 + t * 800], [130 + t * 130, 190 + t * 830], 60, 0),
      );
      chain(brush, [30, 700], [560, 1090], 230, 74);
    },
    fringe(brush) {
      boulders(brush, 80, 24);
      teeth(brush, { step: 22, height: 56 });
    },
    foreground: (brush) =>
      brush.repeat(5, (t) => brush.limb([t * 120 - 60, -300], [t * 190, -60], [t * 330, 300 - t * 270], 90, 0)),
  },
};
