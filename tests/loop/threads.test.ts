import { once } from 'node:events';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { FrameReader, HEADER, newChannel } from '../../src/engine/formats.ts';
import { hostSimulation } from '../../src/loop/simulation.ts';
import { readSetup } from '../../src/protocol/setup.ts';

const OUT = 'build/thread-tests';

beforeAll(async () => {
  const input = { helper: 'workers/helper.node.ts', flood: 'tests/loop/flood.ts' };
  await build({ logLevel: 'warn', build: { ssr: true, outDir: OUT, rolldownOptions: { input } } });
}, 60_000);

const thread = (name, workerData) => new Worker(resolve(OUT, `${name}.js`), { workerData });

async function measure(enemies, workers, scenario = 'horde') {
  const simulation = hostSimulation(8, (helperSetup) => once(thread('helper', helperSetup), 'message'));
  const { channel } = await simulation.start(readSetup({ scenario, enemies, workers }), () => {});
  simulation.measure(120);
  const reader = new FrameReader(channel);
  reader.take();
  const { header, instances } = reader.frame;
  const result = {
    threads: simulation.takeProfile().threads,
    hash: simulation.report().hash,
    instances: Buffer.from(instances.slice(0, header[HEADER.instanceCount] * 2).buffer).toString('base64'),
  };
  // Another world dismisses this one's helpers.
  await simulation.start(readSetup({ workers: '1' }), () => {});
  return result;
}

test('1, 2 and 5 threads give the same world and the same frame', async () => {
  const one = await measure('30000', '1');
  expect(await measure('30000', '2')).toEqual({ ...one, threads: 2 });
  expect(await measure('30000', '5')).toEqual({ ...one, threads: 5 });
});

test('so do 1 and 4 threads with every behaviour in the horde', async () => {
  const one = await measure('20000', '1', 'mixed-horde');
  expect(await measure('20000', '4', 'mixed-horde')).toEqual({ ...one, threads: 4 });
});

test('16 threads give the same world and the same frame as one', { tags: 'long' }, async () => {
  expect(await measure('66000', '16')).toEqual({ ...(await measure('66000', '1')), threads: 16 });
});

test('the pool is sized from the machine, and idle for a small horde', async () => {
  expect((await measure('40000')).threads).toBe(7);
  expect((await measure('1000')).threads).toBe(1);
});

test('no frame is torn or stale while another thread floods the channel', async () => {
  const shape = { mapSize: 32, maxInstances: 50_000 };
  const channel = newChannel(shape, SharedArrayBuffer);
  const flood = thread('flood', channel);
  await once(flood, 'message');
  const reader = new FrameReader(channel);
  for (let taken = 0, last = 0; taken < 300;) {
    if (!reader.take()) continue;
    const { header, instances } = reader.frame;
    const serial = header[HEADER.serial];
    expect(serial).toBeGreaterThan(last);
    expect(instances.findIndex((word) => word !== serial)).toBe(-1);
    [last, taken] = [serial, taken + 1];
  }
  await flood.terminate();
});
