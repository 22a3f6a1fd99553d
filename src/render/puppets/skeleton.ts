import { MathUtils } from 'three';
import type { Moment } from '../clock.ts';
import { Damped } from '../kit/damped.ts';
import type { Actor } from './actor.ts';
import type { Artwork } from './artwork.ts';
import { CHANNEL } from './gestures.ts';
import { MOST_PARTS } from './motions.ts';

/** Turns a pose into the place of every part, four numbers each, in the form that the shader takes. */
export class Skeleton {
  /** The pivot's x and y, the angle and the scale. */
  readonly joints = new Float32Array(MOST_PARTS * 4);
  /** The ripple's size and phase, the curl, and how far the part has grown in. */
  readonly flexes = new Float32Array(MOST_PARTS * 4);
  readonly #artwork: Artwork;
  /** Follows the body a moment late. The gap between them is what makes cloth trail. */
  readonly #lagging = new Damped(7, 'cueStep');

  constructor(artwork: Artwork) {
    this.#artwork = artwork;
  }

  update({ pose, figure, timeOffset }: Actor, moment: Moment): void {
    const { parts, jointOrder, facing, height } = this.#artwork;
    const { joints, flexes } = this;
    const time = moment.idleTime + timeOffset;
    const secondForm = figure.phase === 2 ? 1 - pose[CHANNEL.unformed] : 0;
    this.#lagging.goal = pose[CHANNEL.advance];
    this.#lagging.advance(moment);
    const drag = MathUtils.clamp((this.#lagging.value - pose[CHANNEL.advance]) * 14, -4, 4);

    for (let joint = 0; joint < jointOrder.length; joint++) {
      const index = jointOrder[joint];
      const { parent, pivotX, pivotY, motion, flex, phase } = parts[index];
      const beat = time * motion.tempo + index * 1.9;
      const turn =
        Math.sin(beat) * motion.sway * (1 + secondForm * 0.4) +
        pose[CHANNEL.swing] * motion.swing +
        pose[CHANNEL.gape] * motion.gape +
        pose[CHANNEL.lean] * motion.lean +
        time * motion.spin;
      let grown = phase === 0 ? 1 : Math.max(0, phase === 2 ? secondForm : 1 - secondForm);

      const at = index * 4;
      if (parent < 0) {
        joints[at] = pivotX;
        joints[at + 1] = pivotY + (motion.floats ? Math.sin(time * 1.5) * height * 0.018 : 0);
        joints[at + 2] = turn * facing;
      } else {
        const above = parent * 4;
        const angle = joints[above + 2];
        const x = pivotX - parts[parent].pivotX;
        const y = pivotY - parts[parent].pivotY;
        joints[at] = joints[above] + x * Math.cos(angle) - y * Math.sin(angle);
        joints[at + 1] = joints[above + 1] + x * Math.sin(angle) + y * Math.cos(angle);
        joints[at + 2] = angle + turn * facing;
        grown = phase === 0 ? flexes[above + 3] : grown;
      }
      joints[at + 3] = grown * (1 + motion.flicker * Math.sin(beat * 1.7) * Math.sin(beat * 0.6));
      flexes[at] = flex;
      flexes[at + 1] = beat * 1.3;
      flexes[at + 2] = flex * drag * facing;
      flexes[at + 3] = grown;
    }
  }
}
