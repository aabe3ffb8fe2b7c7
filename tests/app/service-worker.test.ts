import { expect, test, vi } from 'vitest';

test('the site comes from the network when its cache is damaged', async () => {
  const listeners: Record<string, (event: object) => void> = {};
  const damaged = () => Promise.reject(new DOMException('Unexpected internal error.', 'UnknownError'));
  vi.stubGlobal('caches', { keys: damaged, match: damaged });
  vi.stubGlobal('fetch', async ({ url }: Request) => new Response(url));
  vi.stubGlobal('self', {
    __WB_MANIFEST: [],
    registration: { scope: 'http://localhost/' },
    addEventListener: (type: string, listener: (event: object) => void) => (listeners[type] = listener),
  });
  await import('../../workers/sw.ts');

  for (const request of [{ url: 'http://localhost/', mode: 'navigate' }, { url: 'http://localhost/assets/main.js' }]) {
    const response = await new Promise<Response>((respondWith) => listeners.fetch({ request, respondWith }));
    expect(await response.text()).toBe(request.url);
  }
});
