import { FACE_IDS, formatNumber, HANDS, Hand, type HandEvent, RANK_POINTS, rankOf, suitOf } from '../../game/index.ts';
import { CardFace } from '../parts/card-face.tsx';
import { classes } from '../parts/classes.ts';
import { belated, steady, unhurried } from '../parts/steady.ts';
import { useSession } from '../session/context.ts';
import { lineValue, roughTotal } from './ledger.ts';

/** Only for show while the count climbs. The last number is the hand's real total. */
function runningTotal(hand: HandEvent, faces: readonly number[], counted: number): number {
  if (counted >= faces.length + hand.ledger.length - 1) return hand.total;
  if (counted < faces.length) return faces.slice(0, counted).reduce((sum, face) => sum + RANK_POINTS[rankOf(face)], 0);
  return Math.floor(roughTotal(hand.ledger.slice(0, counted - faces.length + 1)));
}

const PlayedFace = belated(({ face }: { face: number }) => (
  <CardFace card={{ rank: rankOf(face), suit: suitOf(face) }} />
));

const PlayedCard = steady(({ face, isCounted }: { face: number; isCounted: boolean }) => (
  <span class={classes('card', isCounted && 'counted')}>
    <PlayedFace face={face} />
  </span>
));

/** The played hand in the middle of the stage, counted card by card and then line by line. */
export const Scoring = unhurried(() => {
  const scoring = useSession().scoring.value;
  if (!scoring) return null;
  const { hand, counted } = scoring;
  const faces = hand.cards.map((card) => FACE_IDS.indexOf(card));
  const line = counted > faces.length ? hand.ledger[counted - faces.length] : undefined;
  const isDone = counted >= faces.length + hand.ledger.length;
  return (
    <div class={classes('scoring', hand.action, isDone && 'done')} aria-hidden="true">
      <strong>{HANDS[Hand[hand.hand]].name}</strong>
      <div class="played">
        {faces.map((face, index) => (
          <PlayedCard key={index} face={face} isCounted={index < counted} />
        ))}
      </div>
      <b key={counted}>{formatNumber(runningTotal(hand, faces, counted))}</b>
      <span key={`line ${counted}`} class={classes('step', line?.part === 'relic' && 'relic-line')}>
        {line && `${line.label} ${lineValue(line)}`}
      </span>
    </div>
  );
}, 'leading');
