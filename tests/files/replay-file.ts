import { rulesVersion, sealReplay } from '../../src/game/index.ts';

/** What `recordRun` returned, as it would be read back from a file. */
export function replayFile({ game, recording }) {
  return JSON.parse(JSON.stringify(sealReplay({ ...recording, rules: rulesVersion() }, game)));
}
