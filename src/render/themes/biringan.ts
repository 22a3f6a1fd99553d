import { paperLantern, spire, viaduct } from '../motifs/city.ts';
import { stars } from '../motifs/heavens.ts';
import { hills } from '../motifs/land.ts';
import { fern, grass } from '../motifs/undergrowth.ts';
import { festoon } from '../motifs/village.ts';
import type { Theme } from './theme.ts';

export const biringan: Theme = {
  palette: {
    core: '#fbeeff',
    glow: '#e8b8fa',
    sky: '#9468e6',
    dusk: '#35207f',
    shade: '#1d1048',
    night: '#0a0618',
    lit: '#ffdf94',
  },
  lantern: { x: 0, y: 570, radius: 270 },
  air: { fog: 0.85, shafts: 0.55, sway: 0.06 },
  weather: [
    { sprite: 'mote', colour: '#f0d0ff', count: 80, size: 40, wind: [8, 14], wander: 40, habit: 'twinkle' },
    { sprite: 'lantern', colour: '#ffb04a', count: 56, size: 78, wind: [10, 26], wander: 22, habit: 'steady' },
  ],
  scenery: {
    far(brush) {
      stars(brush, 36);
      hills(brush, 150, 16);
      brush.across(92, (x) =>
        spire(brush, x, brush.between(44, 74), brush.between(300, 520) + Math.min(Math.abs(x) * 0.3, 240)),
      );
    },
    middle(brush) {
      viaduct(brush, 200, 150);
      spire(brush, 0, 130, 800);
      brush.bothSides(() => {
        spire(brush, 135, 74, 540);
        for (const x of [430, 720, 980, 1300, 1560])
          spire(brush, x + brush.spread(50), brush.between(80, 116), brush.between(500, 800));
      });
    },
    near(brush) {
      hills(brush, 26, 4);
      brush.bothSides(() => {
        spire(brush, 1100, 180, brush.between(980, 1150));
        festoon(brush, [1080, 780], [-30, 1050], 125, (point) => paperLantern(brush, point));
      });
      brush.block(0, 78, 4000, 9);
      for (let x = -1700; x < 1700; x += 34) brush.leaf([x, 10], Math.PI / 2, x % 170 ? 84 : 130, 11);
    },
    wing(brush) {
      spire(brush, -10, 170, 1500);
      festoon(brush, [50, 850], [600, 1090], 170, (point) => paperLantern(brush, point));
    },
    fringe: (brush) => grass(brush, 40, 52),
    foreground: (brush) => fern(brush, [0, -150], 380),
  },
};
