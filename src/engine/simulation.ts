// The engine's entry for simulating. It runs in Node and in a worker; drawing.ts and formats.ts are the other entries.
// A tick is the game's own jobs, `takeStrikers`, `moveCrowd` and `sortCrowd`; `packUnits` then fills a frame.

// Make a crowd, with the game's own columns and fields, and fill it.
export { MAX_PROFILES, UNBREAKABLE, type Units } from './crowd/columns.ts';
export { insertUnit, setObstacle, setStats, unitsInUse } from './crowd/contents.ts';
export { cellsAlong, copyCrowd, openCrowd, type Crowd, type CrowdShape, type Extension } from './crowd/crowd.ts';
export * from './kernels/layout.ts';

// Find ways to goals.
export { costAt, LAYOUT, layOutField, placeIn, type Field } from './fields/field.ts';
export { addGoal, addGoals, advanceField, isSolved, restartField, withdrawField } from './fields/solver.ts';
export { BUCKETS_PER_TILE, isSoundSearch, type Prices } from './fields/solver.ts';

// Decide what each unit does.
export { attackTile, engage, fight, MELEE_REACH, takeStrikers, targetOf } from './crowd/fighting.ts';
export { isAloft, isHidden, rowAround } from './crowd/search.ts';
export { nearestUnit, NOBODY, OPEN, rowNear, rowOf, sideBOn, tileUnder, unitsOn, unitsWithin } from './crowd/search.ts';
export { drive, face, hasten, isSlowed, slow, walk } from './crowd/steering.ts';
export { blockAlong, follow, march } from './fields/following.ts';

// Step it, `alone` or with a pool's `split`.
export { alone, type Job, type Split } from './crowd/crowd.ts';
export { relocateUnit } from './crowd/relocate.ts';
export { moveCrowd, placeAfterMove, settleCrowd, sortCrowd } from './crowd/motion.ts';
export { runHelper, type HelperSetup } from './pool/bands.ts';
export { Pool, threadsFor, type StartHelper } from './pool/pool.ts';

// Pack it into a frame.
export { firstFrameIn, instanceOfRow, packRow, packUnits, setClips, setLook, type Clips } from './crowd/pack.ts';
