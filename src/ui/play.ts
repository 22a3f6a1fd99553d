import './styles/play-screens.css';

export { Overlays } from './panels/overlays.tsx';
export { RunScreen } from './run/run-screen.tsx';
export { continueRun, startRun } from './session/runs.ts';
