import type { Surface } from '../kit/canvas.ts';
import type { Shape } from './artwork.ts';

function outlineOf({ tag, attributes }: Shape): Path2D {
  const number = (name: string): number => Number(attributes[name] ?? 0);
  const radius = (axis: 'rx' | 'ry'): number => number('r') || number(axis);
  const outline = new Path2D(tag === 'polygon' ? `M${attributes.points}Z` : attributes.d);
  if (tag === 'rect') outline.roundRect(number('x'), number('y'), number('width'), number('height'), number('rx'));
  if (tag === 'circle' || tag === 'ellipse')
    outline.ellipse(number('cx'), number('cy'), radius('rx'), radius('ry'), 0, 0, Math.PI * 2);
  return outline;
}

function paintShape(surface: Surface, shape: Shape): void {
  const outline = outlineOf(shape);
  const { fill = '#000', stroke = 'none', ...style } = shape.attributes;
  if (fill !== 'none') {
    surface.fillStyle = fill;
    surface.fill(outline, (style['fill-rule'] ?? 'nonzero') as CanvasFillRule);
  }
  if (stroke !== 'none') {
    surface.strokeStyle = stroke;
    surface.lineWidth = Number(style['stroke-width'] ?? 1);
    surface.lineCap = (style['stroke-linecap'] ?? 'butt') as CanvasLineCap;
    surface.lineJoin = (style['stroke-linejoin'] ?? 'miter') as CanvasLineJoin;
    surface.miterLimit = 4;
    surface.stroke(outline);
  }
}

/** Paints the puppet format's subset of SVG. A worker cannot have the browser do it. */
export function paintShapes(surface: Surface, shapes: readonly Shape[]): void {
  for (const shape of shapes) {
    surface.save();
    surface.transform(...shape.matrix);
    surface.globalAlpha = shape.opacity;
    paintShape(surface, shape);
    surface.restore();
  }
}
