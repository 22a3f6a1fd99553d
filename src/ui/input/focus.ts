export type Direction = 'up' | 'down' | 'left' | 'right';

const VECTORS: Record<Direction, [number, number]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const SCROLL_STEP = 60;
const SIDEWAYS_COST = 2.5;
/** Leaves out the game's own controls while a replay is shown. */
const LIVE = ':not([inert] *)';

/** The topmost dialog, or else the page. Keys and buttons reach nothing outside it. */
export function activeLayer(): HTMLElement {
  const dialogs = document.querySelectorAll<HTMLElement>(`#app dialog[open]${LIVE}`);
  return (
    document.activeElement?.closest<HTMLElement>('dialog[open]') ??
    dialogs[dialogs.length - 1] ??
    (document.getElementById('app') as HTMLElement)
  );
}

/** Returns whether there was such a button. */
export function clickIn(selector: string): boolean {
  const button = activeLayer().querySelector<HTMLElement>(`:is(${selector})${LIVE}`);
  button?.click();
  return button !== null;
}

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function distanceTowards(from: Element, to: Element, direction: Direction): number {
  const [unitX, unitY] = VECTORS[direction];
  const [[fromX, fromY], [toX, toY]] = [centreOf(from), centreOf(to)];
  const ahead = (toX - fromX) * unitX + (toY - fromY) * unitY;
  const sideways = Math.abs((toX - fromX) * unitY + (toY - fromY) * unitX);
  // Neighbours in a fanned or staggered row sit a little higher or lower, and are still beside each other.
  const isBeside = unitY !== 0 && ahead < from.getBoundingClientRect().height / 2;
  return ahead <= 1 || isBeside ? Number.POSITIVE_INFINITY : ahead + SIDEWAYS_COST * sideways;
}

/** Returns whether there was any further to go. */
function scroll(element: Element, direction: Direction): boolean {
  const before = element.scrollTop;
  element.scrollBy(0, VECTORS[direction][1] * SCROLL_STEP);
  return element.scrollTop !== before;
}

/** Moves focus to the nearest control that way. A panel that overflows, or a screen with no control that way, scrolls. */
export function moveFocus(direction: Direction): void {
  const layer = activeLayer();
  const isWorthAStop = (each: HTMLElement): boolean =>
    each.offsetWidth > 0 && (!each.matches('.panel') || each.scrollHeight > each.clientHeight);
  const controls = Array.from(
    layer.querySelectorAll<HTMLElement>(`:is(button, input, a[href], .panel[tabindex])${LIVE}`),
  ).filter(isWorthAStop);
  const from = controls.find((control) => control === document.activeElement);
  if (from?.matches('.panel') && scroll(from, direction)) return;
  let nearest = from ? undefined : (layer.querySelector<HTMLElement>(`[data-start] button${LIVE}`) ?? controls[0]);
  let shortest = Number.POSITIVE_INFINITY;
  for (const control of from ? controls : []) {
    const distance = distanceTowards(from as HTMLElement, control, direction);
    if (distance >= shortest) continue;
    shortest = distance;
    nearest = control;
  }
  if (nearest) nearest.focus();
  else scroll(layer.querySelector('.dialog-body, .screen') ?? layer, direction);
}

/** Many changes in one frame share one check. */
let watched: Element | null = null;

/** Call before a change that may remove the focused control. Focus then goes to the screen's first choice, not to nowhere. */
export function keepFocus(): void {
  const focused = document.activeElement;
  if (focused === watched || !focused?.matches('#app :focus-visible, .gamepad #app *')) return;
  watched = focused;
  setTimeout(() => {
    watched = null;
    if (!focused.isConnected && document.activeElement === document.body) moveFocus('down');
  });
}
