// Yuka's steering behaviours, with its spatial index.
import { CellSpacePartitioning, EntityManager, SeekBehavior, SeparationBehavior, Vector3, Vehicle } from 'yuka';
import { RADIUS, TICK_SECONDS, TILES_A_SECOND, type Ground, type Tick } from './workload.ts';

const TILES_A_CELL = 4;

export function yuka({ agents, side, middle, place }: Ground): Tick {
  const world = new EntityManager();
  // The index is centred on the origin, so it takes twice the width to cover the ground.
  const cells = 2 * Math.ceil(side / TILES_A_CELL);
  world.spatialIndex = new CellSpacePartitioning(2 * side, 2, 2 * side, cells, 1, cells);

  const goal = new Vector3(middle, 0, middle);
  for (let agent = 0; agent < agents; agent++) {
    const vehicle = new Vehicle();
    vehicle.maxSpeed = TILES_A_SECOND;
    vehicle.updateNeighborhood = true;
    vehicle.neighborhoodRadius = 2 * RADIUS;
    vehicle.position.set(place(), 0, place());
    vehicle.steering.add(new SeparationBehavior());
    vehicle.steering.add(new SeekBehavior(goal));
    world.add(vehicle);
  }
  return () => world.update(TICK_SECONDS);
}
