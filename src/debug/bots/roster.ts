import { novice } from '../../lab/novice.ts';
import type { Bot } from '../../lab/play-run.ts';

export const BOTS = { novice } as const satisfies Record<string, Bot>;

export type BotId = keyof typeof BOTS;
export const BOT_IDS = Object.keys(BOTS) as BotId[];
