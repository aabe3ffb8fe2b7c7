import { namesOf } from '../core/table.ts';
import { countsBeyond, type CountsByEvent } from '../protocol/events.ts';
import type { Hud, HudListener, HudUpdate } from '../protocol/hud.ts';
import { eventsFor, incidentsSince } from '../queries/hud/news.ts';
import { soundsSince } from '../queries/hud/sounds.ts';
import type { Effects } from '../sim/state/effects.ts';
import type { World } from '../sim/state/world.ts';

/** Tells the page what has changed in its viewer's HUD, and what has happened, since it was last told. */
export class HudFeed {
  private readonly listener: HudListener;
  private readonly sent: Partial<Record<keyof Hud, string>> = {};
  private told: { events: CountsByEvent; incidents: number; effects: number };
  private heard: Effects;
  private unshown = 0;

  /** What happened in a world before now is old news. */
  constructor(listener: HudListener, world: World, viewer: number) {
    this.listener = listener;
    this.heard = world.news.effects;
    this.told = newsSoFar(world, viewer, this.heard);
  }

  /** Whether the page has yet to show something that it was sent. */
  get isBehind(): boolean {
    return this.unshown > 0;
  }

  /** `effects` are those that the frames show. Each ring has its own count, so a new one is heard from now on. */
  send(hud: Hud, world: World, effects = world.news.effects): void {
    const { player } = hud;
    const before = this.told;
    this.told = newsSoFar(world, player.id, effects);
    const update: HudUpdate = {
      changed: {},
      events: countsBeyond(this.told.events, before.events),
      incidents: incidentsSince(world, player.id, before.incidents),
      sounds: effects === this.heard ? soundsSince(world, player, before.effects, effects) : [],
    };
    this.heard = effects;
    for (const part of namesOf(hud)) {
      const text = JSON.stringify(hud[part]);
      if (text !== this.sent[part]) Object.assign(update.changed, { [part]: hud[part] });
      this.sent[part] = text;
    }
    if (namesOf(update).every((part) => Object.keys(update[part]).length === 0)) return;
    const showing = this.listener(update);
    if (!(showing instanceof Promise)) return;
    this.unshown++;
    void Promise.allSettled([showing]).then(() => this.unshown--);
  }
}

function newsSoFar(world: World, viewer: number, effects: Effects): HudFeed['told'] {
  const { incidents } = world.news;
  return { events: eventsFor(world, viewer), incidents: incidents.total, effects: effects.total };
}
