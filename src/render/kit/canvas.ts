import { LinearFilter, Texture } from 'three';

export type Surface = OffscreenCanvasRenderingContext2D;

/** A 2D surface kept in main memory, where its picture outlives a lost GL context and can be uploaded again. */
export function createSurface(width: number, height: number): Surface {
  const canvas = new OffscreenCanvas(Math.ceil(width), Math.ceil(height));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser refused a 2D canvas.');
  return context;
}

export function textureOf(surface: Surface): Texture {
  const texture = new Texture(surface.canvas);
  texture.premultiplyAlpha = true;
  texture.needsUpdate = true;
  return texture;
}

export function withoutMipmaps(texture: Texture): Texture {
  texture.generateMipmaps = false;
  texture.minFilter = LinearFilter;
  return texture;
}
