// Endless Night's one dawn. It wins the night, and after a short day the waves go on.
import { announce } from '../../mechanics/news.ts';
import { crumble } from '../../mechanics/units.ts';
import type { Night } from '../../state/endless.ts';
import type { World } from '../../state/world.ts';
import { crumbleEscorts } from '../bosses/rising.ts';

export function breakNight(world: World, night: Night): void {
  crumble(world, 'wave');
  crumbleEscorts(world);
  Object.assign(night, { dawnAt: world.tick, toCome: 0, idols: [] });
  world.chronicle.wonAt = world.tick;
  announce(world, 'victory');
}
