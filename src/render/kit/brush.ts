import { createSurface, type Surface } from './canvas.ts';
import { alongCurve, headingAlong, type Point, stepFrom } from './curves.ts';
import { Random } from './random.ts';

/** A rectangle with y pointing up. */
export interface Extent {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** A mask holds no colours. Red is where there is paper, green is where it is lit, blue is how thin it is. */
const INKS = { paper: '#f00', thin: '#f06', sheer: '#f0f', lit: '#ff0', dim: '#f60', cut: '#000' };
type Ink = keyof typeof INKS;

export type Painter = (brush: Brush) => void;

interface Placement {
  x: number;
  y?: number;
  scale?: number;
  turn?: number;
  mirror?: boolean;
}

/** Cuts a paper mask, with y pointing up. It is also its own random stream, so a mask comes out the same each time. */
export class Brush extends Random {
  readonly surface: Surface;
  readonly #extent: Extent;

  constructor(extent: Extent, resolution: number, seed: number) {
    super(seed);
    const width = extent.right - extent.left;
    const height = extent.top - extent.bottom;
    this.#extent = extent;
    this.surface = createSurface(width * resolution, height * resolution);
    const { canvas } = this.surface;
    this.surface.fillRect(0, 0, canvas.width, canvas.height);
    this.surface.scale(canvas.width / width, -canvas.height / height);
    this.surface.translate(-extent.left, -extent.top);
    this.surface.lineJoin = 'round';
    this.surface.lineCap = 'round';
    this.#dip('paper');
  }

  inked(ink: Ink, paint: Painter): void {
    this.surface.save();
    this.#dip(ink);
    paint(this);
    this.surface.restore();
  }

  at({ x, y = 0, scale = 1, turn = 0, mirror = false }: Placement, paint: Painter): void {
    this.surface.save();
    this.surface.translate(x, y);
    this.surface.rotate(turn);
    this.surface.scale(mirror ? -scale : scale, scale);
    paint(this);
    this.surface.restore();
  }

  /** Paints twice, the second time mirrored about x = 0. */
  bothSides(paint: Painter): void {
    paint(this);
    this.at({ x: 0, mirror: true }, paint);
  }

  /** Visits the mask's whole width at uneven steps. */
  across(step: number, visit: (x: number) => void): void {
    for (let x = this.#extent.left; x < this.#extent.right + step; x += step) visit(x + this.spread(step * 0.4));
  }

  repeat(count: number, visit: (fraction: number, index: number) => void): void {
    for (let index = 0; index < count; index++) visit(index / Math.max(1, count - 1), index);
  }

  /** Fills SVG path data. */
  shape(outline: string): void {
    this.surface.fill(new Path2D(outline));
  }

  /** Strokes SVG path data. */
  line(width: number, course: string): void {
    this.surface.lineWidth = width;
    this.surface.stroke(new Path2D(course));
  }

  polygon(points: readonly Point[]): void {
    this.surface.beginPath();
    for (const [x, y] of points) this.surface.lineTo(x, y);
    this.surface.fill();
  }

  /** A rectangle standing on the middle of its base. */
  block(x: number, y: number, width: number, height: number): void {
    this.surface.fillRect(x - width / 2, y, width, height);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number = radiusX): void {
    this.surface.beginPath();
    this.surface.ellipse(x, y, radiusX, radiusY, 0, 0, Math.PI * 2);
    this.surface.fill();
  }

  /** A curved stroke that changes width along its length: a branch, a root, a horn. */
  limb(from: Point, via: Point, to: Point, startWidth: number, endWidth: number): void {
    const outline: Point[] = [];
    this.repeat(13, (t) => {
      const centre = alongCurve(from, via, to, t);
      const normal = headingAlong(from, via, to, t) + Math.PI / 2;
      const radius = (startWidth + (endWidth - startWidth) * t) / 2;
      outline.push(stepFrom(centre, normal, radius));
      outline.unshift(stepFrom(centre, normal, -radius));
    });
    this.polygon(outline);
    if (startWidth > 8) this.oval(...from, startWidth / 2);
    if (endWidth > 4) this.oval(...to, endWidth / 2);
  }

  leaf(stalk: Point, angle: number, length: number, width: number): void {
    const belly = stepFrom(stalk, angle, length * 0.42);
    this.surface.beginPath();
    this.surface.moveTo(...stalk);
    this.surface.quadraticCurveTo(...stepFrom(belly, angle + Math.PI / 2, width), ...stepFrom(stalk, angle, length));
    this.surface.quadraticCurveTo(...stepFrom(belly, angle - Math.PI / 2, width), ...stalk);
    this.surface.fill();
  }

  /** Something small that shines, and its halo. */
  lamp(x: number, y: number, radius: number): void {
    this.inked('lit', () => this.oval(x, y, radius, radius * 1.2));
    this.glow(x, y, radius * 7, 0.7);
  }

  /** A halo of light, which shows over paper and empty air alike. */
  glow(x: number, y: number, radius: number, strength: number): void {
    const halo = this.surface.createRadialGradient(x, y, 0, x, y, radius);
    this.repeat(6, (t) => halo.addColorStop(t, `rgb(0 ${255 * strength * (1 - t) ** 2.4} 0)`));
    this.surface.save();
    this.surface.globalCompositeOperation = 'lighter';
    this.surface.fillStyle = halo;
    this.oval(x, y, radius);
    this.surface.restore();
  }

  #dip(ink: Ink): void {
    this.surface.fillStyle = INKS[ink];
    this.surface.strokeStyle = INKS[ink];
  }
}
