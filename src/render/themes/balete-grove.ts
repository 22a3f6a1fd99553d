import { hills } from '../motifs/land.ts';
import { banyan, branch, foliage, vine } from '../motifs/trees.ts';
import { fern, grass } from '../motifs/undergrowth.ts';
import { nipaHut } from '../motifs/village.ts';
import type { Theme } from './theme.ts';

export const baleteGrove: Theme = {
  palette: {
    core: '#fff3c4',
    glow: '#ffcb62',
    sky: '#ee8836',
    dusk: '#a5342c',
    shade: '#4a1424',
    night: '#10070f',
    lit: '#ffe9a0',
  },
  lantern: { x: 40, y: 540, radius: 245 },
  air: { fog: 0.5, shafts: 0.7, sway: 0.3 },
  weather: [
    { sprite: 'mote', colour: '#ffe27a', count: 150, size: 62, wind: [6, 5], wander: 60, habit: 'twinkle' },
    { sprite: 'leaf', colour: '#6b1f22', count: 22, size: 26, wind: [-34, -52], wander: 50, habit: 'tumble' },
  ],
  scenery: {
    far(brush) {
      hills(brush, 150, 45);
      for (const x of [-1550, -1150, -720, -330, 430, 800, 1180, 1560]) {
        brush.at({ x, y: 110, scale: brush.between(0.34, 0.46) }, banyan);
      }
    },
    middle(brush) {
      hills(brush, 85, 24);
      for (const x of [-1400, -590, 680, 1330]) brush.at({ x, y: 70, scale: brush.between(0.7, 0.85) }, banyan);
      brush.at({ x: 30, y: 84, scale: 0.5 }, nipaHut);
      brush.across(170, (x) => fern(brush, [x, 70], brush.between(50, 110)));
    },
    near(brush) {
      hills(brush, 30, 12);
      brush.at({ x: -1010, y: 20, scale: 1.16 }, banyan);
      brush.at({ x: 1020, y: 20, scale: 1.22 }, banyan);
      brush.across(95, (x) => foliage(brush, [x, brush.between(960, 1040)], 110));
      brush.across(75, (x) => vine(brush, [x, 1000], brush.between(90, 330), brush.chance(0.3)));
      brush.at({ x: 0, y: 26 }, () => grass(brush, 60, 26));
    },
    wing(brush) {
      brush.shape('M-90-40H230Q96 40 84 260T70 620Q78 800 170 1080H-90Z');
      brush.limb([190, -20], [70, 300], [112, 760], 16, 9);
      branch(brush, { from: [40, 760], angle: 0.6, length: 230, width: 74, forks: 3 }, (point, forksLeft) => {
        if (forksLeft < 2) foliage(brush, point, 88);
        if (point[0] < 420) vine(brush, point, brush.between(100, 340), brush.chance(0.5));
      });
    },
    fringe: (brush) => grass(brush, 54, 17),
    foreground: (brush) => fern(brush, [20, -110], 400),
  },
};
