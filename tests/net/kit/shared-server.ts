import { afterAll, beforeAll, expect } from 'vitest';
import { TestServer } from './server.ts';

/** One server for all of a file's tests, which must end with nothing on its stderr. */
export function sharedServer(): () => TestServer {
  let server: TestServer;
  const cleanUps: (() => unknown)[] = [];
  beforeAll(async () => void (server = await TestServer.start((cleanUp) => cleanUps.push(cleanUp))), 120_000);
  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp();
    expect(server.stderr).toBe('');
  });
  return () => server;
}
