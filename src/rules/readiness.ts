export interface Preparation {
  fights: number;
  relicsGained: number;
  potionsHeld: number;
}

/** From 0 to 1. Summed in ten-thousandths, so that a threshold is met exactly. */
export function readinessOf({ fights, relicsGained, potionsHeld }: Preparation): number {
  const practice = Math.min(100, 25 * fights);
  const supplies = Math.min(100, 25 * relicsGained + 35 * potionsHeld);
  return (55 * practice + 45 * supplies) / 10_000;
}

export const FULLY_READY = 0.6;

/** What a boss's HP and damage are multiplied by. */
export function bossPressure(readiness: number): number {
  if (readiness >= FULLY_READY) return 1;
  if (readiness >= 0.4) return 1.08;
  return readiness >= 0.2 ? 1.15 : 1.22;
}
