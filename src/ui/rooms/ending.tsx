import type { JSX } from 'preact';
import { formatNumber, type GameView, victorOf } from '../../game/index.ts';
import { openPanel, show } from '../navigation.ts';
import { Button } from '../parts/button.tsx';
import { Summary } from '../parts/summary.tsx';
import { useSession } from '../session/context.ts';
import { startRun } from '../session/runs.ts';
import { Room } from './room.tsx';

function summaryOf({ level, hero, tally, hands, seed }: GameView): [string, string][] {
  const favourite = hands.reduce((best, hand) => (hand.played > best.played ? hand : best));
  return [
    ['Score', formatNumber(tally.score)],
    ['Level', `${level}`],
    ['Bosses defeated', `${hero.bossesDefeated}`],
    ['Fights won', `${tally.fightsWon}`],
    ['Damage dealt', formatNumber(tally.damageDealt)],
    ['Best hit', tally.bestHit > 0 ? `${formatNumber(tally.bestHit)}, ${tally.bestHitHand}` : 'None'],
    ['Favourite hand', favourite.played > 0 ? favourite.name : 'None'],
    ['Seed', seed],
  ];
}

function epitaph({ phase, floor, fight, isOver }: GameView): string {
  if (phase === 'defeat')
    return `${victorOf(fight)?.name ?? 'A dying enemy'} put out your light on floor ${floor.number}, ${floor.name}.`;
  if (isOver) return 'There are no more stairs. Nobody has been deeper, and nobody can be.';
  return 'The Undying has died. The ten thrones are empty, and the spirits are going home. Below the last one, the stairs go on.';
}

export function Ending(): JSX.Element {
  const session = useSession();
  const view = session.shown.value;
  const isWon = view.phase === 'victory';
  const isOwnRun = session.kind === 'run';
  const exits = (
    <>
      {!view.isOver && (
        <Button class="primary" onPress={() => session.submit({ kind: 'leave' })}>
          Go deeper
        </Button>
      )}
      {isOwnRun && (
        <Button class={view.isOver ? 'primary' : undefined} onPress={startRun}>
          New run
        </Button>
      )}
      {session.recording && <Button onPress={() => openPanel('review')}>Review</Button>}
      {isOwnRun && <Button onPress={() => openPanel('saves')}>Replay</Button>}
      <Button onPress={() => show(null)}>Title</Button>
    </>
  );
  return (
    <Room
      class={`ending ${view.phase}`}
      name={isWon ? 'Victory' : 'Defeat'}
      text={epitaph(view)}
      puppet={isWon ? 'shrine' : victorOf(view.fight)?.puppet}
      tune={isWon ? 'title' : 'silence'}
      exits={exits}
    >
      <Summary facts={summaryOf(view)} />
    </Room>
  );
}
