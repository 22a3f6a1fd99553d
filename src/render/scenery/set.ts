import type { Object3D, Texture } from 'three';
import type { Moment } from '../clock.ts';
import { PAINT_ORDER } from '../kit/quads.ts';
import type { Lighting } from '../lighting.ts';
import type { Tier } from '../quality.ts';
import type { Theme } from '../themes/theme.ts';
import type { View } from '../view.ts';
import { LAYERS } from './layers.ts';
import { CEILING, Sheet } from './sheet.ts';
import { WeatherLayer } from './weather.ts';

const SINK_SECONDS = 0.7;
const ARRIVE_SECONDS = 1.3;

/** Everything on stage but the puppets and their effects, and the descent from one theme to the next. */
export class StageSet {
  readonly #lighting: Lighting;
  readonly #sheets: readonly Sheet[];
  readonly #weather: readonly WeatherLayer[];
  #theme: Theme | null = null;
  #tier: Tier | null = null;
  /** Each runs from 0 to 1: leaving the theme on show, and having reached it. */
  #sunk = 0;
  #arrived = 1;
  /** The sheets that still show the theme or the tier before. */
  #unpainted: Sheet[] = [];

  constructor(parent: Object3D, lighting: Lighting, sprites: Texture) {
    this.#lighting = lighting;
    this.#sheets = LAYERS.map((plan) => new Sheet(plan, lighting));
    this.#weather = [PAINT_ORDER.front, PAINT_ORDER.puppets - 1].map(
      (order) => new WeatherLayer(lighting, sprites, order),
    );
    for (const { mesh } of [...this.#sheets, ...this.#weather]) parent.add(mesh);
  }

  /** Returns whether the camera is still travelling. */
  update(theme: Theme, tier: Tier, view: View, { step, skipping }: Moment): boolean {
    if (this.#theme && (theme !== this.#theme || this.#sunk > 0)) this.#sunk += step / SINK_SECONDS;
    // The set is changed while the camera is inside the earth, where it can be painted unseen, one sheet a frame.
    if (this.#sunk >= 1) {
      this.#sunk = 0;
      this.#arrived = 0;
      this.#dress(theme, tier);
    } else if (tier !== this.#tier) {
      this.#dress(this.#theme ?? theme, tier);
    }
    const isInsideTheEarth = this.#arrived === 0 && !skipping;
    this.#paint(isInsideTheEarth ? 1 : this.#unpainted.length);
    if (this.#unpainted.length === 0) this.#arrived = Math.min(1, this.#arrived + step / ARRIVE_SECONDS);

    view.altitude = (1 - this.#arrived) ** 2.6 * (CEILING + view.apron) - this.#sunk ** 2.2 * CEILING;
    for (let index = 0; index < this.#sheets.length; index++) this.#sheets[index].fit(view);
    return theme !== this.#theme || view.altitude !== 0;
  }

  #dress(theme: Theme, tier: Tier): void {
    this.#theme = theme;
    this.#tier = tier;
    this.#lighting.setTheme(theme);
    this.#lighting.setFine(tier.atmosphere);
    this.#unpainted = [...this.#sheets];
    for (const [index, layer] of this.#weather.entries()) layer.dress(theme.weather[index], tier);
  }

  #paint(sheets: number): void {
    if (!this.#theme || !this.#tier) return;
    for (let left = sheets; left > 0; left--) this.#unpainted.pop()?.dress(this.#theme, this.#tier);
  }
}
