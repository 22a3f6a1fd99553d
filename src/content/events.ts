import { catalog } from '../rules/catalog.ts';
import { LESSON_EVENTS } from './events/lessons.ts';
import { TEMPTATION_EVENTS } from './events/temptations.ts';
import { WAYSIDE_EVENTS } from './events/wayside.ts';

export type { Choice, Encounter } from './events/encounter.ts';

export const EVENTS = catalog([...WAYSIDE_EVENTS, ...LESSON_EVENTS, ...TEMPTATION_EVENTS]);
