// The shape of what lives in the wilds, and of the companion.
import * as v from 'valibot';
import { COMPANION_KINDS } from '../content/creatures.ts';
import { MOST_PREDATORS, PREDATOR_KINDS, PREDATOR_STATES, WALNUT, WILDEBEEST } from '../content/wildlife.ts';
import { wholeNumber } from '../protocol/validation.ts';
import { count, direction, farPoint, id, idOrNone, point, tick, walker } from './schema-parts.ts';

const visitor = { id, ...point, step: direction, facesLeft: v.boolean() };

const predator = v.object({
  ...visitor,
  ...walker,
  kind: v.picklist(PREDATOR_KINDS),
  state: v.picklist(PREDATOR_STATES),
  until: tick,
  prey: idOrNone,
  aim: farPoint,
  leavesAt: count,
  done: v.boolean(),
  annoyance: wholeNumber(0, WILDEBEEST.hits),
  hitAt: tick,
  chargesAt: tick,
  gored: v.array(id),
});

export const wilds = v.object({
  predators: v.pipe(v.array(predator), v.maxLength(MOST_PREDATORS)),
  walnuts: v.pipe(
    v.array(v.object({ id, from: v.object(point), to: v.object(point), landsAt: tick })),
    v.maxLength(WALNUT.mostLying),
  ),
  prowlers: v.array(v.object({ id, ...point, home: v.object(point) })),
  ghost: v.optional(v.object({ ...visitor, leadsTo: v.optional(v.object(point)) })),
  wildebeestFrom: count,
  hauntedOn: wholeNumber(-1, 2 ** 32),
});

export const companion = v.object({
  id,
  ...walker,
  kind: v.picklist(COMPANION_KINDS),
  state: v.picklist(['following', 'sent', 'fallen']),
  quarry: v.optional(v.object({ id, ...point })),
  throwsAt: tick,
  huntsAt: tick,
});
