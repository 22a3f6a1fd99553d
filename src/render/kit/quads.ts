import { BufferGeometry, Float32BufferAttribute, type Material, Mesh } from 'three';
import { Random } from './random.ts';

export interface Quad {
  /** Cuts the quad into this many cells each way, so that it can bend. */
  cells: number;
  /** Values that all of the quad's vertices share, by attribute name. */
  attributes: Record<string, readonly number[]>;
}

/** Many unit squares in one geometry, and so one draw call. A vertex shader places each from its attributes. */
export function createQuads(quads: readonly Quad[]): BufferGeometry {
  const columns: Record<string, number[]> = {};
  const indices: number[] = [];
  let vertexCount = 0;
  for (const { cells, attributes } of quads) {
    const stride = cells + 1;
    for (let vertex = 0; vertex < stride * stride; vertex++, vertexCount++) {
      const column = vertex % stride;
      const row = Math.floor(vertex / stride);
      for (const [name, values] of Object.entries({ ...attributes, position: [column / cells, row / cells, 0] })) {
        columns[name] ??= [];
        columns[name].push(...values);
      }
      if (column === cells || row === cells) continue;
      const above = vertexCount + stride;
      indices.push(vertexCount, vertexCount + 1, above + 1, vertexCount, above + 1, above);
    }
  }
  const geometry = new BufferGeometry().setIndex(indices);
  for (const [name, values] of Object.entries(columns)) {
    geometry.setAttribute(name, new Float32BufferAttribute(values, values.length / vertexCount));
  }
  return geometry;
}

/** One quad for each particle, with its number in `aIndex` and four random numbers in `aLuck`. */
export function createParticleQuads(count: number): BufferGeometry {
  const random = new Random(count);
  return createQuads(
    Array.from({ length: count }, (_, index) => ({
      cells: 1,
      attributes: { aIndex: [index], aLuck: [random.next(), random.next(), random.next(), random.next()] },
    })),
  );
}

/** The stage is painted from back to front in this order, with no depth buffer. */
export const PAINT_ORDER = { backdrop: 0, puppets: 100, ground: 200, effects: 300, front: 400 };

export function createQuadMesh(geometry: BufferGeometry, material: Material, order: number): Mesh {
  const mesh = new Mesh(geometry, material);
  // three.js cannot know where the vertex shader will put the quads.
  mesh.frustumCulled = false;
  mesh.renderOrder = order;
  return mesh;
}
