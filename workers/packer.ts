// A thread that does one piece of a save for a page.
import { expose } from 'comlink';
import { PACKING } from '../src/app/saves/packing.ts';

expose(PACKING);
postMessage('ready');
