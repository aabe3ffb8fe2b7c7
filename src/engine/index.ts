// The engine's entry for other people's games, which the package exports. docs/engine.md is its manual.
export { createAtlas, loadAtlas } from './library/atlas.ts';
export { createView } from './library/view.ts';
export type * from './library/view-types.ts';
export { createWorld } from './library/world.ts';
export type * from './library/world-types.ts';
