import type { JSX } from 'preact';
import {
  type DifficultyView,
  formatFactor,
  formatPercent,
  HIGHEST_PPS,
  plural,
  SIGNAL_IDS,
  type SignalId,
  TIER_IDS,
} from '../../game/index.ts';
import { classes } from '../parts/classes.ts';
import { useSession } from '../session/context.ts';

/** What each signal means when it raised the score, and when it lowered it. */
const SIGNALS: Record<SignalId, [up: string, down?: string]> = {
  health: ['You ended in good health', 'You ended badly hurt'],
  hand: ['You made a strong hand'],
  turns: ['The fight was short', 'The fight ran long'],
  damage: ['You dealt damage quickly', 'You dealt damage slowly'],
  discards: ['You saved your discards'],
  clutch: ['You held on from low health'],
  comeback: ['You are on your way back up'],
};

function tacticsOf(complexity: number): string {
  if (complexity < 1) return 'No tricks';
  if (complexity < 1.3) return 'A fixed pattern';
  return complexity < 1.5 ? 'They read you a little' : 'They read you closely';
}

const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(2)}`;

function Ladder({ difficulty: { pps, tier, thresholds } }: { difficulty: DifficultyView }): JSX.Element {
  return (
    <div class="ladder" style={{ '--value': pps / HIGHEST_PPS }} aria-hidden="true">
      {TIER_IDS.map((id, index) => (
        <span
          key={id}
          class={classes(id === tier && 'current')}
          style={{ flexGrow: thresholds[index] - (thresholds[index - 1] ?? 0) }}
        >
          {id}
        </span>
      ))}
    </div>
  );
}

function LastFight({ fight: { delta, components } }: { fight: NonNullable<DifficultyView['lastFight']> }): JSX.Element {
  return (
    <>
      <h3>What moved it last fight</h3>
      <dl class="rows">
        {SIGNAL_IDS.filter((signal) => components[signal] !== 0).map((signal) => (
          <div key={signal}>
            <dt>{SIGNALS[signal][components[signal] > 0 ? 0 : 1]}</dt>
            <dd>{signed(components[signal])}</dd>
          </div>
        ))}
        <div class="total">
          <dt>In all, weighted and capped</dt>
          <dd>{signed(delta)}</dd>
        </div>
      </dl>
    </>
  );
}

export function Difficulty(): JSX.Element {
  const { difficulty } = useSession().view.value;
  const { enabled, pps, tier, rules, calibrationFightsLeft, lastFight } = difficulty;
  if (!enabled)
    return (
      <p>
        Difficulty adjustment is off for this run, so enemies, prices and rewards stay as they are however you play.
      </p>
    );
  return (
    <>
      <p>
        The dungeon scores each fight and adjusts. Your score is <b>{pps.toFixed(2)}</b> of {HIGHEST_PPS}, and your tier
        is <b>{tier}</b>.
        {calibrationFightsLeft > 0 && ` It will only watch for ${plural(calibrationFightsLeft, 'more fight')}.`}
      </p>
      <Ladder difficulty={difficulty} />
      <h3>What this tier changes</h3>
      <dl class="rows">
        <div>
          <dt>Enemy HP</dt>
          <dd>{formatFactor(rules.enemyHealth)}</dd>
        </div>
        <div>
          <dt>Enemy damage</dt>
          <dd>{formatFactor(rules.enemyDamage)}</dd>
        </div>
        <div>
          <dt>Enemy tactics</dt>
          <dd>{tacticsOf(rules.aiComplexity)}</dd>
        </div>
        <div>
          <dt>Shop prices</dt>
          <dd>{formatFactor(rules.shopPrices)}</dd>
        </div>
        <div>
          <dt>Ginto from fights</dt>
          <dd>{formatFactor(rules.ginto)}</dd>
        </div>
        <div>
          <dt>Quiet rooms that are campfires, on the next floor</dt>
          <dd>{formatPercent(rules.restBias)}</dd>
        </div>
      </dl>
      {lastFight && <LastFight fight={lastFight} />}
      <p class="muted">
        Higher tiers also offer rarer relics and score more. Each chapter starts afresh. You can switch this off for
        your next run under Hero and mode.
      </p>
    </>
  );
}
