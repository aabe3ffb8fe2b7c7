// A thread that plays each match it is sent: it posts every result, and then null.
import { on } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { play, type Match } from './play.ts';

for await (const [match] of on(parentPort!, 'message') as AsyncIterable<[Match]>) {
  for await (const result of play(match)) parentPort!.postMessage(result);
  parentPort!.postMessage(null);
}
