import { signal } from '@preact/signals';

/** The line at the foot of the dock: what the last action did, or why it did nothing. */
export const status = signal({ text: '', isError: false });

export function report(text: string): void {
  status.value = { text, isError: false };
}

export function reportFailure(error: unknown): void {
  status.value = { text: error instanceof Error ? error.message : String(error), isError: true };
}

/** Runs an action of the tools. The text that it returns, or the error that it throws, becomes the status. */
export function attempt(action: () => unknown): void {
  try {
    const outcome = action();
    report(typeof outcome === 'string' ? outcome : '');
  } catch (error) {
    reportFailure(error);
  }
}
