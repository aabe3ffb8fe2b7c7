// The thread that paints the atlas for a page, and then ends.
import { buildAtlas } from '../src/art/atlas.ts';

const atlas = buildAtlas();
postMessage(atlas, { transfer: [atlas.texels.buffer] });
close();
