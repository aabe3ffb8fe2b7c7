import { expect, onTestFinished, test, vi } from 'vitest';
import { newChannel, FrameReader, FrameSender, FrameWriter, HEADER, receiveFrames } from '../../src/engine/formats.ts';

/** A map of 40 tiles has chunks that its edges cut short. */
const SHAPE = { mapSize: 40, maxInstances: 100 };

function open() {
  const channel = newChannel(SHAPE, ArrayBuffer);
  const writer = new FrameWriter(channel);
  /** Fills every instance and tile with the serial, but counts only 3 instances and marks only some chunks as new. */
  const publish = (serial, chunkVersions = [1, 1, 1, 1]) => {
    const { frame } = writer;
    frame.header[HEADER.serial] = serial;
    frame.header[HEADER.instanceCount] = 3;
    frame.instances.fill(serial);
    frame.tiles.fill(serial);
    frame.chunkVersions.set(chunkVersions);
    writer.publish();
  };
  publish(1);
  const sender = new FrameSender(channel);
  onTestFinished(() => sender.close());
  const reader = new FrameReader(receiveFrames(sender.route));
  const arrival = (serial) => vi.waitUntil(() => reader.take() && reader.frame.header[HEADER.serial] === serial);
  return { publish, sender, reader, arrival };
}

test('the first frame is there at once, with only the instances in use', () => {
  const { reader } = open();
  expect(reader.take()).toBe(true);
  expect([...reader.frame.instances.subarray(0, 8)]).toEqual([1, 1, 1, 1, 1, 1, 0, 0]);
  expect(reader.frame.tiles.every((tile) => tile === 1)).toBe(true);
});

test('a page that is busy gets the newest frame, and none of those that it missed', async () => {
  const { publish, sender, arrival } = open();
  let parcels = 0;
  sender.route.port.addEventListener('message', () => parcels++);
  for (let serial = 2; serial <= 50; serial++) {
    publish(serial);
    sender.send();
  }
  await arrival(50);
  expect(parcels).toBe(1);
});

test('only the chunks of ground that changed are copied, into whichever frame comes next', async () => {
  const { publish, sender, reader, arrival } = open();
  for (let serial = 2; serial <= 5; serial++) {
    publish(serial, [1, 1, 1, 2]);
    sender.send();
    await arrival(serial);
    const changed = (tile) => tile % 40 >= 32 && tile >= 32 * 40;
    expect(reader.frame.tiles.every((ground, tile) => ground === (changed(tile) ? 2 : 1))).toBe(true);
  }
});
