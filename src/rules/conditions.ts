import { ACTIONS, type Action, Hand, type HandId } from './poker.ts';

/** The "if" of a rule. */
export interface Condition {
  readonly kind:
    | 'noBlock'
    | 'hasBlock'
    | 'flush'
    | 'handAtLeast'
    | 'handIn'
    | 'fiveCards'
    | 'atMostCards'
    | 'everySuit'
    | 'element'
    | 'action'
    | 'repeatedHand'
    | 'changedHand'
    | 'targetHasDebuff'
    | 'firstAttack'
    | 'everyNthTurn'
    | 'noDiscards'
    | 'isTarget'
    | 'transformed'
    | 'bargainRefused';
  readonly value: number;
}

const condition = (kind: Condition['kind'], value = 0): Condition => ({ kind, value });

export const isFlush = condition('flush');
export const handAtLeast = (hand: HandId): Condition => condition('handAtLeast', Hand[hand]);
export const handIs = (...hands: HandId[]): Condition =>
  condition(
    'handIn',
    hands.reduce((mask, hand) => mask | (1 << Hand[hand]), 0),
  );
export const fiveCards = condition('fiveCards');
export const atMostCards = (cards: number): Condition => condition('atMostCards', cards);
export const everySuit = condition('everySuit');
export const ofElement = (suit: number): Condition => condition('element', suit);
export const playedAs = (action: Action): Condition => condition('action', ACTIONS.indexOf(action));
export const repeatedHand = condition('repeatedHand');
export const changedHand = condition('changedHand');

export const noBlock = condition('noBlock');
export const hasBlock = condition('hasBlock');
export const noDiscards = condition('noDiscards');
export const targetHasDebuff = condition('targetHasDebuff');
export const firstAttack = condition('firstAttack');
export const everyNthTurn = (turns: number): Condition => condition('everyNthTurn', turns);

// For creatures.
export const isTarget = condition('isTarget');
export const transformed = condition('transformed');
export const bargainRefused = condition('bargainRefused');
