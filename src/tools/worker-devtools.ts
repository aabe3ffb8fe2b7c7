import type { CDPSession } from '@playwright/test';

export type Send = CDPSession['send'];

/** Playwright has no DevTools session for a worker, so its messages go by way of the page's. */
export async function attachToWorker(page: CDPSession): Promise<{ send: Send; detach: () => Promise<unknown> }> {
  const { targetInfos } = await page.send('Target.getTargets');
  const worker = targetInfos.find(({ type, url }) => type === 'worker' && url.includes('/simulation-'));
  if (!worker) throw new Error('The page has no simulation worker.');
  const { sessionId } = await page.send('Target.attachToTarget', { targetId: worker.targetId, flatten: false });
  const waiting = new Map<number, (answer: { result: never; error?: Error }) => void>();
  page.on('Target.receivedMessageFromTarget', ({ message }) => {
    const answer = JSON.parse(message);
    waiting.get(answer.id)?.(answer);
  });
  const send: Send = (method, params) =>
    new Promise((resolve, reject) => {
      const id = waiting.size + 1;
      waiting.set(id, ({ result, error }) =>
        error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result),
      );
      page
        .send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method, params }) })
        .catch(reject);
    });
  return { send, detach: () => page.send('Target.detachFromTarget', { sessionId }) };
}
