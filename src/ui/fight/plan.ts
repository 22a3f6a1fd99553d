import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Action, type CardView, type Command, MOST_CARDS_PLAYED, type Preview } from '../../game/index.ts';
import { settings } from '../../storage/settings.ts';
import { sortCards } from '../parts/card-order.ts';
import { banners } from '../session/flourishes.ts';
import type { Session } from '../session/session.ts';
import { playSound } from '../theatre.ts';

/** What the player is about to do: the cards that she has lit, whom she aims at, and what would come of it. */
export class Plan {
  /** By place in the deck, so that the choice survives sorting. */
  readonly selected = signal<readonly number[]>([]);
  /** The action whose outcome is spelled out: the last one pointed at. */
  readonly considered = signal<Action | 'discard'>('attack');
  readonly hint = signal<string | null>(null);
  readonly #aimedAt = signal<string | null>(null);
  readonly #session: Session;

  /** In the order that the cards are shown. */
  readonly hand: ReadonlySignal<readonly CardView[]> = computed(() =>
    sortCards(this.#session.view.value.fight.hand, settings.value.sortBy),
  );

  /** One bit for each selected position in the game's hand. */
  readonly cards: ReadonlySignal<number> = computed(() =>
    this.#session.view.value.fight.hand.reduce(
      (mask, card, position) => (this.selected.value.includes(card.index) ? mask | (1 << position) : mask),
      0,
    ),
  );

  /** The enemy aimed at for as long as it lives, and otherwise the front one. */
  readonly target = computed(() => {
    const { enemies } = this.#session.view.value.fight;
    return enemies.find((enemy) => enemy.key === this.#aimedAt.value) ?? enemies.at(0);
  });

  /** Emptied by every change of plan. A computed signal would be worked out at once, for whoever might show it later. */
  readonly #previews = computed(() => ({
    cards: this.cards.value,
    target: this.target.value,
    view: this.#session.view.value,
    byAction: new Map<Action, Preview | null>(),
  }));

  constructor(session: Session) {
    this.#session = session;
    // On a phone, a name card lies over the panels that a selection fills.
    this.selected.subscribe((cards) => cards.length > 0 && banners.clear());
    session.onStep((_, command) => {
      batch(() => {
        if (command?.kind !== 'potion') this.selected.value = [];
        this.hint.value = null;
      });
    });
  }

  commandFor(action: Action | 'discard'): Command {
    const cards = this.cards.value;
    if (action === 'discard') return { kind: 'discard', cards };
    return { kind: 'play', cards, action, target: this.#placeFor(action) };
  }

  /** With a face-down card among those chosen, nothing can be foretold. */
  get isUnknown(): boolean {
    return this.#session.game.sight.isAnyFaceDown(this.cards.value);
  }

  /** The damage or the Block, for an action that has no objection. */
  totalOf(action: Action): number {
    return this.#session.game.appraiser.total(this.cards.value, action, this.#placeFor(action));
  }

  #placeFor(action: Action): number | undefined {
    return action === 'attack' ? this.target.value?.place : undefined;
  }

  #previewOf(action: Action): Preview | null {
    const { byAction } = this.#previews.value;
    if (!byAction.has(action)) byAction.set(action, this.#session.game.preview(this.commandFor(action)));
    return byAction.get(action) ?? null;
  }

  /** Of the action being considered. */
  get preview(): Preview | null {
    const action = this.considered.value;
    const preview = (action !== 'discard' && this.#previewOf(action)) || this.#previewOf('attack');
    return this.isUnknown ? null : preview;
  }

  /** Whatever calls this runs again after every command, since the game itself is no signal. */
  objectionTo(action: Action | 'discard'): string | null {
    const { view, game } = this.#session;
    return view.value && game.whyIllegal(this.commandFor(action));
  }

  toggle(position: number): void {
    const index = this.hand.value.at(position)?.index;
    if (index === undefined) return;
    const selected = this.selected.value;
    const wasSelected = selected.includes(index);
    if (!wasSelected && selected.length === MOST_CARDS_PLAYED) {
      playSound('refuse');
      return;
    }
    playSound(wasSelected ? 'deselect' : 'select', { step: selected.length });
    this.selected.value = wasSelected ? selected.filter((other) => other !== index) : [...selected, index];
  }

  select(cards: number): void {
    const { hand } = this.#session.view.value.fight;
    this.selected.value = hand.filter((_, position) => cards & (1 << position)).map((card) => card.index);
  }

  /** Sets a command up, so that one press carries it out. */
  suggest(command: Command, reason: string | null): void {
    const { enemies } = this.#session.view.value.fight;
    batch(() => {
      this.select('cards' in command ? command.cards : 0);
      if (command.kind === 'discard') this.considered.value = 'discard';
      if (command.kind === 'play') this.considered.value = command.action;
      if ('target' in command) this.#aimedAt.value = enemies.find(({ place }) => place === command.target)?.key ?? null;
      this.hint.value = reason;
    });
  }

  aim(key: string): void {
    this.#aimedAt.value = key;
  }
}

const plans = new WeakMap<Session, Plan>();

export function planOf(session: Session): Plan {
  const plan = plans.get(session) ?? new Plan(session);
  plans.set(session, plan);
  return plan;
}

export function aimOf(session: Session): number | undefined {
  return planOf(session).target.value?.place;
}
