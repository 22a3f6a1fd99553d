import { Color, type IUniform, type Mesh, type ShaderMaterial } from 'three';

export type Uniforms = Record<string, IUniform>;

/** A `vec2`, `vec3` or `vec4`. Unlike a three.js vector, a typed array reaches WebGL without its numbers being boxed. */
export function vector(...values: readonly number[]): IUniform<Float32Array> {
  return { value: new Float32Array(values) };
}

export function rgbOf(colour: string): number[] {
  return new Color(colour).toArray();
}

/** For a mesh that shares its material: puts the mesh's own uniforms in just before it is drawn. */
export function drawWith(mesh: Mesh, material: ShaderMaterial, own: Uniforms): void {
  mesh.onBeforeRender = (): void => {
    Object.assign(material.uniforms, own);
    material.uniformsNeedUpdate = true;
  };
}
