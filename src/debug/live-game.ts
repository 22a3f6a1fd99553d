import { computed } from '@preact/signals';
import { HERO } from '../components/entities.ts';
import { type Command, type Edit, Game, type GameEvent, IllegalCommand } from '../game/index.ts';
import { session, show } from '../ui/navigation.ts';
import { Session, type StepListener } from '../ui/session/session.ts';
import { watch } from './dock/lifetime.ts';

/** A new object after every change to the game on screen, so reading it keeps a readout current. */
export const liveView = computed(() => session.value?.view.value);

/** The game on screen. Like `liveView`, it has whatever calls it run again after every change. */
export function liveGame(): Game | undefined {
  return liveView.value && session.value?.game;
}

export function showPractice(game: Game, events: readonly GameEvent[]): Session {
  const practice = new Session(game, 'practice');
  show(practice);
  practice.present(events);
  return practice;
}

export function startPractice(): Session {
  const game = new Game();
  return showPractice(game, game.start({ seed: 'practice' }));
}

/** The session for a tool to act on. When nothing playable is on screen, that is a new practice run. */
function playableSession(): Session {
  const shown = session.peek();
  return shown && shown.kind !== 'replay' && !shown.game.isOver ? shown : startPractice();
}

export function submit(target: Session, command: Command): void {
  const objection = target.submit(command);
  if (objection !== null) throw new IllegalCommand(`Refused: ${objection}.`);
}

export function applyEdit(edit: Edit): void {
  submit(playableSession(), { kind: 'debug', edit });
}

/** For a tool about to bend the rules. It sends an edit that changes nothing, so that replays carry the mark too. */
export function editedSession(): Session {
  const target = playableSession();
  const { Progress, difficultyRules } = target.game.world;
  if (Progress.edited[HERO] === 0) applyEdit({ kind: 'setDifficultyRules', rules: difficultyRules });
  return target;
}

/** Listens to whichever session is on screen, until the tools close. */
export function onEveryStep(listener: StepListener): void {
  watch(
    () => session.value,
    (shown) => shown?.onStep(listener),
  );
}
