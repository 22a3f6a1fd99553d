import { numbersIn } from './artwork.ts';

function outlineOf(element: Element): Path2D | null {
  const number = (attribute: string): number => numbersIn(element, attribute)[0];
  const radius = (axis: 'rx' | 'ry'): number => number('r') || number(axis);
  const outline = new Path2D();
  switch (element.localName) {
    case 'path':
      return new Path2D(element.getAttribute('d') ?? '');
    case 'polygon':
      return new Path2D(`M${element.getAttribute('points')}Z`);
    case 'rect':
      outline.roundRect(number('x'), number('y'), number('width'), number('height'), number('rx'));
      return outline;
    case 'circle':
    case 'ellipse':
      outline.ellipse(number('cx'), number('cy'), radius('rx'), radius('ry'), 0, 0, Math.PI * 2);
      return outline;
    default:
      return null;
  }
}

function inherited(element: Element, attribute: string, fallback: string): string {
  return element.closest(`[${attribute}]`)?.getAttribute(attribute) ?? fallback;
}

function paintShape(surface: CanvasRenderingContext2D, element: Element, outline: Path2D): void {
  const fill = inherited(element, 'fill', '#000');
  if (fill !== 'none') {
    surface.fillStyle = fill;
    surface.fill(outline, inherited(element, 'fill-rule', 'nonzero') as CanvasFillRule);
  }
  const stroke = inherited(element, 'stroke', 'none');
  if (stroke !== 'none') {
    surface.strokeStyle = stroke;
    surface.lineWidth = Number(inherited(element, 'stroke-width', '1'));
    surface.lineCap = inherited(element, 'stroke-linecap', 'butt') as CanvasLineCap;
    surface.lineJoin = inherited(element, 'stroke-linejoin', 'miter') as CanvasLineJoin;
    surface.miterLimit = 4;
    surface.stroke(outline);
  }
}

/** Paints the puppet format's subset of SVG. An `<img>` could too, but only later, and from a URL that a CSP must allow. */
export function paintSvg(surface: CanvasRenderingContext2D, element: Element): void {
  if (!(element instanceof SVGGraphicsElement)) return;
  surface.save();
  for (const { matrix } of element.transform.baseVal) {
    surface.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  }
  surface.globalAlpha *= Number(element.getAttribute('opacity') ?? 1);
  const outline = outlineOf(element);
  if (outline) paintShape(surface, element, outline);
  for (const child of element.children) paintSvg(surface, child);
  surface.restore();
}
