export { bindTiles, bindUnits } from './memory';
export { move } from './move';
export { nearest } from './nearest';
export { bindClips, pack } from './pack';
export { sort } from './sort';
