import { Box2, type Texture, Vector2 } from 'three';
import { potpack } from 'three/addons/libs/potpack.module.js';
import { createSurface, textureOf } from '../kit/canvas.ts';
import type { Artwork } from './artwork.ts';
import { paintShapes } from './paint-shapes.ts';

/** Where one part is on the puppet (from the feet, y up) and in the atlas: left, bottom, right and top of each. */
export interface Patch {
  rect: readonly number[];
  uv: readonly number[];
}

interface Atlas {
  texture: Texture;
  patches: readonly Patch[];
}

const PROBE_SIZE = 96;
const LARGEST_ATLAS = 2048;

/** A canvas path cannot be asked for its bounds, so each part is painted small and its pixels are searched. */
function measureParts({ parts, width, height }: Artwork, padding: number): Box2[] {
  const probe = createSurface(PROBE_SIZE, PROBE_SIZE);
  const overhang = Math.max(width, height) / 4;
  const unitsPerPixel = (overhang * 6) / PROBE_SIZE;
  const pixel = new Vector2();
  return parts.map(({ shapes }) => {
    probe.resetTransform();
    probe.clearRect(0, 0, PROBE_SIZE, PROBE_SIZE);
    probe.scale(1 / unitsPerPixel, 1 / unitsPerPixel);
    probe.translate(overhang, overhang);
    paintShapes(probe, shapes);

    const { data } = probe.getImageData(0, 0, PROBE_SIZE, PROBE_SIZE);
    const bounds = new Box2();
    for (let index = 0; index < PROBE_SIZE ** 2; index++) {
      if (data[index * 4 + 3] === 0) continue;
      pixel.set((index % PROBE_SIZE) + 0.5, Math.floor(index / PROBE_SIZE) + 0.5);
      bounds.expandByPoint(pixel.multiplyScalar(unitsPerPixel).subScalar(overhang));
    }
    if (bounds.isEmpty()) bounds.expandByPoint(pixel);
    return bounds.expandByScalar(padding + unitsPerPixel / 2);
  });
}

/** Paints every part of a puppet, side by side, at up to `resolution` texels to a viewBox unit, `padding` units apart. */
export function paintAtlas(artwork: Artwork, resolution: number, padding: number): Atlas {
  const slots = measureParts(artwork, padding).map(({ min, max }) => ({
    min,
    max,
    x: 0,
    y: 0,
    w: max.x - min.x,
    h: max.y - min.y,
  }));
  // potpack sorts the array that it is given, and the slots must stay in painting order.
  const packed = potpack([...slots]);
  const scale = Math.min(resolution, LARGEST_ATLAS / Math.max(packed.w, packed.h));
  const surface = createSurface(packed.w * scale, packed.h * scale);
  const scaleX = surface.canvas.width / packed.w;
  const scaleY = surface.canvas.height / packed.h;

  const patches = slots.map(({ min, max, x, y, w, h }, index): Patch => {
    surface.setTransform(scaleX, 0, 0, scaleY, (x - min.x) * scaleX, (y - min.y) * scaleY);
    paintShapes(surface, artwork.parts[index].shapes);
    return {
      rect: [min.x - artwork.width / 2, artwork.height - max.y, max.x - artwork.width / 2, artwork.height - min.y],
      uv: [x / packed.w, 1 - (y + h) / packed.h, (x + w) / packed.w, 1 - y / packed.h],
    };
  });
  return { texture: textureOf(surface), patches };
}
