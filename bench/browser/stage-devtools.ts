import type { CDPSession } from '@playwright/test';
import type { Tab } from './site.ts';

export type Devtools = Pick<CDPSession, 'send'>;

/** Playwright has no protocol session for a worker, so this one's messages go through the page's. */
export async function stageDevtools({ devtools }: Tab): Promise<Devtools> {
  const { targetInfos } = await devtools.send('Target.getTargets');
  const targetId = targetInfos.find(({ url }) => url.includes('stage.worker'))?.targetId ?? '';
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
  const answers = new Map<number, (result: never) => void>();
  devtools.on('Target.receivedMessageFromTarget', (event) => {
    const { id, result } = JSON.parse(event.message);
    if (event.sessionId === sessionId) answers.get(id)?.(result as never);
  });
  return {
    send: (method, params) =>
      new Promise((resolve, reject) => {
        const id = answers.size + 1;
        answers.set(id, resolve);
        devtools
          .send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method, params }) })
          .catch(reject);
      }),
  };
}
