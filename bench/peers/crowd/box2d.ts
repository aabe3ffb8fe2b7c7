// Box2D 3, compiled to WebAssembly with SIMD: circles that push on each other as they walk.
import loadBox2D from 'box2d3-wasm';
import { RADIUS, TICK_SECONDS, TILES_A_SECOND, type Ground, type Tick } from './workload.ts';

/** Its manual advises 4. One is its cheapest. */
const SUB_STEPS = 1;

export async function box2d({ agents, middle, place }: Ground): Promise<Tick> {
  const b2 = await loadBox2D({ pthreadCount: 0 });

  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity.Set(0, 0);
  worldDef.enableSleep = worldDef.enableContinuous = false;
  const world = b2.b2CreateWorld(worldDef);

  const bodyDef = b2.b2DefaultBodyDef();
  bodyDef.type = b2.b2BodyType.b2_dynamicBody;
  bodyDef.motionLocks.angularZ = true;
  const shapeDef = b2.b2DefaultShapeDef();
  shapeDef.material.friction = 0;
  const circle = new b2.b2Circle();
  circle.center.Set(0, 0);
  circle.radius = RADIUS;
  const bodies = Array.from({ length: agents }, () => {
    bodyDef.position.Set(place(), place());
    const body = b2.b2CreateBody(world, bodyDef);
    b2.b2CreateCircleShape(body, shapeDef, circle);
    return body;
  });

  const velocity = new b2.b2Vec2(0, 0);
  function steer(): void {
    for (const body of bodies) {
      const position = b2.b2Body_GetPosition(body);
      const [dx, dy] = [middle - position.x, middle - position.y];
      position.delete();
      const pace = TILES_A_SECOND / Math.max(RADIUS, Math.hypot(dx, dy));
      velocity.Set(dx * pace, dy * pace);
      b2.b2Body_SetLinearVelocity(body, velocity);
    }
  }
  return Object.assign(() => b2.b2World_Step(world, TICK_SECONDS, SUB_STEPS), { steer });
}
