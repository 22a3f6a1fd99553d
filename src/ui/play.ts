import { formatNumber } from '../game/index.ts';
import './styles/play-screens.css';

export { Overlays } from './panels/overlays.tsx';
export { SessionScreen } from './replay/replay-screen.tsx';
export { watchLink } from './replay/watching.ts';
export { bugReport } from './saves/bug-report.ts';
export { continueRun, startRun } from './session/runs.ts';

// The first large number loads a locale, which would drop two frames in the middle of a move.
formatNumber(1000);
