export { bindTiles, bindUnits } from './memory';
export { move } from './move';
export { sort } from './sort';
