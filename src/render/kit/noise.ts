import { DataTexture, LinearFilter, MathUtils, RepeatWrapping } from 'three';
import { Random } from './random.ts';

const SIZE = 256;

/** Adds one octave of tiling value noise to a field. */
function addOctave(field: Float32Array, cells: number, weight: number, random: Random): void {
  const lattice = Float32Array.from({ length: cells * cells }, () => random.spread(weight));
  const corner = (column: number, row: number): number => lattice[(row % cells) * cells + (column % cells)];
  for (let index = 0; index < field.length; index++) {
    const x = ((index % SIZE) * cells) / SIZE;
    const y = (Math.floor(index / SIZE) * cells) / SIZE;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const across = MathUtils.smoothstep(x - column, 0, 1);
    field[index] += MathUtils.lerp(
      MathUtils.lerp(corner(column, row), corner(column + 1, row), across),
      MathUtils.lerp(corner(column, row + 1), corner(column + 1, row + 1), across),
      MathUtils.smoothstep(y - row, 0, 1),
    );
  }
}

/** Clouds in red and grain in green. One texture read is far cheaper than computing noise in a shader. */
export function createNoiseTexture(): DataTexture {
  const random = new Random(7);
  const clouds = new Float32Array(SIZE * SIZE).fill(0.5);
  for (let cells = 4, weight = 0.3; cells <= 64; cells *= 2, weight *= 0.56) addOctave(clouds, cells, weight, random);

  const texels = new Uint8ClampedArray(SIZE * SIZE * 4);
  clouds.forEach((cloud, index) => {
    texels[index * 4] = cloud * 255;
    texels[index * 4 + 1] = random.next() * 255;
  });
  const texture = new DataTexture(texels, SIZE, SIZE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
