import { type Signal, signal } from '@preact/signals';
import type { Icon } from '../../game/index.ts';

/** Things that show for a moment and then take themselves away. */
class Passing<Item> {
  readonly items: Signal<readonly (Item & { id: number })[]> = signal([]);
  readonly #lifeMs: number;
  readonly #most: number;
  #lastId = 0;

  constructor(lifeMs: number, most: number) {
    this.#lifeMs = lifeMs;
    this.#most = most;
  }

  add(item: Item): void {
    const id = ++this.#lastId;
    this.items.value = [...this.items.peek(), { ...item, id }].slice(-this.#most);
    setTimeout(() => this.remove(id), this.#lifeMs);
  }

  remove(id: number): void {
    this.items.value = this.items.peek().filter((each) => each.id !== id);
  }

  clear(): void {
    if (this.items.peek().length > 0) this.items.value = [];
  }
}

interface Float {
  figure: string;
  kind: 'damage' | 'crushing' | 'heal' | 'block' | 'status' | 'word';
  text: string;
  source?: string;
  icon?: Icon;
}

interface Notice {
  name: string;
  text: string;
  times: number;
}

interface Banner {
  kind: 'floor' | 'boss' | 'plain';
  over?: string;
  title: string;
  under?: string;
}

export const floats = new Passing<Float>(1300, 10);
export const notices = new Passing<Notice>(3200, 5);
export const honours = new Passing<{ icon: Icon; name: string; text: string }>(7000, 3);
export const banners = new Passing<Banner>(2600, 1);

/** A relic that does the same to five enemies takes one line, and not the whole stack. */
export function addNotice(name: string, text: string): void {
  const last = notices.items.peek().at(-1);
  const isRepeat = last?.name === name && last.text === text;
  if (isRepeat) notices.remove(last.id);
  notices.add({ name, text, times: isRepeat ? last.times + 1 : 1 });
}

const JUMP = { duration: 450, easing: 'ease-out' };
const jumps = new WeakMap<Element, Animation[]>();

/** Has a relic jump on the shelf. */
export function jolt(relic: number | null | undefined): void {
  const badge = typeof relic === 'number' && document.querySelector(`[data-relic="${relic}"]`);
  if (!badge || document.documentElement.classList.contains('still')) return;
  // The compositor takes only `transform` and `opacity`, and only one animation of each. Making them is slow, too.
  const jump = jumps.get(badge) ?? [
    badge.animate([{ transform: 'translateY(-0.3rem) scale(1.3)', offset: 0.3 }], JUMP),
    badge.animate([{ opacity: 1, offset: 0.3 }], { ...JUMP, pseudoElement: '::before' }),
  ];
  jumps.set(badge, jump);
  for (const animation of jump) {
    animation.currentTime = 0;
    animation.play();
  }
}

export function clearFlourishes(): void {
  floats.clear();
  notices.clear();
}
