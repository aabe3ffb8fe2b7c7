// What the kernels and the simulation agree on. This file is both AssemblyScript and TypeScript.

/** A bank holds all of a unit but its place: columns of four bytes a row, evenly spaced. A game's own follow these. */
export const VELOCITY = 0;
export const STATE = 1;
export const TIMERS = 2;
export const HP = 3;
export const PROFILE = 4;
export const ID = 5;
export const COLUMNS = 6;

/** The four bytes of `STATE`. The pose, 0 or 1, holds while `POSED` runs. The step is the last move, in 1/64 tile. */
export const FLAGS = 0;
export const POSE = 1;
export const STEP_X = 2;
export const STEP_Y = 3;

/** A bit of `POSE`, above the pose: while the `HASTE` timer runs, the unit is slowed and not hastened. */
export const SLOWED = 2;
/** More bits of `POSE`. A search finds neither one who is out of reach overhead, nor one who is hidden. */
export const ALOFT = 4;
export const HIDDEN = 8;
/** The engine never reads this one. */
export const USER_POSE_FLAG = 16;
/** Added to the side that a search is for, each has it find those too. They are the same bits, in a unit's whole state. */
export const AND_ALOFT = 1024;
export const AND_HIDDEN = 2048;

/** Bits of `FLAGS`. A unit has one of the two sides, and a tile's `blocks` has the bit of each side that it stops. */
export const SIDE_A = 1;
export const SIDE_B = 2;
export const SIDES = 3;
/** A bit of `blocks` alone: the map's rim, which stops even what is in the air. */
export const RIM = 4;
/** Dead or taken away. The next sort drops its row. */
export const GONE = 4;
/** It keeps the velocity that it was given: the crowd neither pushes nor slows it. */
export const DRIVEN = 8;
/** Walls do not stop it. */
export const AIRBORNE = 16;
export const FACES_LEFT = 32;
/** The engine never reads these two. */
export const USER_FLAG_1 = 64;
export const USER_FLAG_2 = 128;

/** The four bytes of `TIMERS`. Each counts down to 0, a tick at a time. */
export const COOLDOWN = 0;
export const FLASH = 1;
export const HASTE = 2;
/** How much longer the pose lasts. */
export const POSED = 3;

/** `VELOCITY` is two 16-bit numbers, in tiles a tick times this. */
export const VELOCITY_UNITS = 32768;

/** A flow is a unit vector times this. */
export const FLOW_UNITS = 127;
/** A flow must lean further than this to one side to turn a unit, or one that walks up or down would flip to and fro. */
export const TURNING = 38;

/** The move takes so many rows at a time through its stages. */
export const BATCH_ROWS = 128;

/** Tiles along a coarse cell, as a shift. */
export const CELL_SHIFT = 2;

/** Units closer than this many tiles push each other apart. It must not pass 1, the reach of the 3×3 search. */
export const SPACING = 0.78;
export const STIFFNESS = 0.55;
/** Pushes are worked out from places in 1/128 tile. An overlap is `TOUCHING` less the square of a distance, shifted. */
export const FINE_UNITS = 128;
export const OVERLAP_SHIFT = 6;
/** (`SPACING` × `FINE_UNITS`)², and half of what the shift drops. */
export const TOUCHING = 10_000;
/** Turns a sum of distances times squared overlaps back into tiles: 2¹² ÷ 128⁵. */
export const PUSH_UNITS = 8_388_608;
/** Tiles a tick, on each axis. */
export const STRONGEST_PUSH = 0.1;
export const LONGEST_MOVE = 0.47;
/** The share kept of a move that goes back on the last one, which stops a unit rattling between its neighbours. */
export const RECOIL = 0.25;
/** How far a unit's middle stays from a wall, in tiles. */
export const BODY_RADIUS = 0.28;
/** A unit slows once the tile ahead holds more than `ROOMY`, and stops when it holds `PACKED`. */
export const ROOMY = 1;
export const PACKED = 5;
