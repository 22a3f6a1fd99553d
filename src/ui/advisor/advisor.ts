import { type Remote, wrap } from 'comlink';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Advisor } from './advisor.worker.ts';

let remote: Remote<Advisor> | undefined;

/** Starts the worker the first time that it is wanted. */
export function advisor(): Remote<Advisor> {
  remote ??= wrap<Advisor>(new Worker(new URL('./advisor.worker.ts', import.meta.url), { type: 'module' }));
  return remote;
}

/** The answer to the latest question, or undefined while it is awaited. An answer that comes too late is dropped. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, inputs: readonly unknown[]): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  // A plain effect would wait for the next frame before asking.
  useLayoutEffect(() => {
    let isWanted = true;
    setAnswer(undefined);
    ask().then((given) => isWanted && setAnswer(given));
    return () => {
      isWanted = false;
    };
  }, inputs);
  return answer;
}
