// DetourCrowd, from Recast Navigation, compiled to WebAssembly.
import { Crowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { RADIUS, TICK_SECONDS, TILES_A_SECOND, type Ground, type Tick } from './workload.ts';

/** DT_CROWD_SEPARATION with no avoidance or path smoothing: its cheapest setting that keeps agents apart. */
const SEPARATION_ONLY = 4;
const MOST_VOXELS_ACROSS = 400;

const AGENT = {
  radius: RADIUS,
  height: 1,
  maxSpeed: TILES_A_SECOND,
  maxAcceleration: 8,
  collisionQueryRange: 4 * RADIUS,
  separationWeight: 1,
  updateFlags: SEPARATION_ONLY,
};

export async function detour({ agents, side, middle, place }: Ground): Promise<Tick> {
  await init();
  const corners = [
    [0, 0, 0],
    [0, 0, side],
    [side, 0, side],
    [side, 0, 0],
  ];
  const voxel = { cs: Math.max(RADIUS, side / MOST_VOXELS_ACROSS), ch: 0.2 };
  const ground = generateSoloNavMesh(corners.flat(), [0, 1, 2, 0, 2, 3], voxel);
  if (!ground.success) throw new Error(`Recast built no mesh: ${ground.error}`);

  const crowd = new Crowd(ground.navMesh, { maxAgents: agents, maxAgentRadius: RADIUS });
  const goal = { x: middle, y: 0, z: middle };
  for (let agent = 0; agent < agents; agent++) {
    crowd.addAgent({ x: place(), y: 0, z: place() }, AGENT).requestMoveTarget(goal);
  }
  // The raw call skips the wrapper's own work for each agent. Its second argument is for debugging.
  return () => crowd.raw.update(TICK_SECONDS, undefined!);
}
