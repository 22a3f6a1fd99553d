/** three.js ships this rectangle packer without types. */
declare module 'three/addons/libs/potpack.module.js' {
  /** Gives each box an `x` and a `y`, and returns the size that holds them all. */
  export function potpack(boxes: { w: number; h: number; x: number; y: number }[]): { w: number; h: number };
}
