// What the farm's workers have been told, and the goods that they have yet to bring home.
import * as v from 'valibot';
import { StandingOrdersSchema } from '../../protocol/labour.ts';
import { goods, id, idOrNone, point, type Infer } from './schema-parts.ts';

/** The yield of one node. It lies on the ground unless a zombie is its `carrier`. */
const PileSchema = v.object({ id, ...point, goods, carrier: idOrNone });
export type Pile = Infer<typeof PileSchema>;

export const LabourSchema = v.object({ orders: StandingOrdersSchema, piles: v.array(PileSchema) });
