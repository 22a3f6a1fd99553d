declare module 'phe' {
  export function evaluateCardCodes(codes: number[]): number;
}
