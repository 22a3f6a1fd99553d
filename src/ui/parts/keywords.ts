import { describeStatus, STATUSES } from '../../game/index.ts';

/** By name: what one stack of each status does. */
export const KEYWORDS: ReadonlyMap<string, string> = new Map(
  STATUSES.map(({ name, perStack }, status) => {
    const lines = describeStatus(status, 1, perStack ?? 0);
    return [name, [...lines, ...(perStack ? ['More with stacks and depth.'] : [])].join(' ')];
  }),
);

/** Explains each status that these lines give or count, so that no word needs looking up. */
export function glossesFor(lines: readonly string[]): string[] {
  const named = new Set(lines.join(' ').match(/(?<=\d |each )[A-Z][a-z]+/g));
  return [...named].filter((word) => KEYWORDS.has(word)).map((word) => `${word}: ${KEYWORDS.get(word)}`);
}
