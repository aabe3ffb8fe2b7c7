// A replay is a start and what was done since. It holds only for the release that recorded it.
import * as v from 'valibot';
import { PACE_NAMES } from '../content/calendar.ts';
import { COMPANION_KINDS } from '../content/creatures.ts';
import { DIFFICULTY_NAMES } from '../content/difficulty.ts';
import { SCENARIO_NAMES } from '../content/modes.ts';
import { IdentitySchema, RoomCommandSchema } from '../protocol/party.ts';
import { RunSchema } from '../protocol/run.ts';
import type { UnpackedFile } from '../protocol/saves.ts';
import { LIMITS } from '../protocol/setup.ts';
import { CHEAT_NAMES } from '../protocol/simulation.ts';
import { wholeNumber } from '../protocol/validation.ts';
import { WeekNameSchema } from '../protocol/weekly.ts';
import { demand } from './demand.ts';
import { decode, encode } from './document.ts';
import { FileFault, unseal } from './file.ts';
import { understood } from './save.ts';

const REPLAY_VERSION = 1;
const tick = wholeNumber(0, 2 ** 31);

const sender = v.optional(v.number());

/**
 * Each entry came after that many ticks, from its `sender` or else the only player. The simulation validates
 * commands and cheats again as it plays them.
 */
export const LogSchema = v.array(
  v.union([
    v.object({ tick, sender, room: RoomCommandSchema }),
    v.object({ tick, sender, sharing: v.nullable(IdentitySchema) }),
    v.object({ tick, sender, command: v.unknown() }),
    v.object({ tick, sender, cheat: v.picklist(CHEAT_NAMES), args: v.array(v.unknown()) }),
  ]),
);

const ReplaySchema = v.object({
  /** A scenario, or the contents of a save. */
  start: v.union([
    v.instance(Uint8Array),
    v.object({
      scenario: v.picklist(SCENARIO_NAMES),
      seed: wholeNumber(0, LIMITS.seed),
      week: wholeNumber(1, LIMITS.week),
      pace: v.picklist(PACE_NAMES),
      difficulty: v.picklist(DIFFICULTY_NAMES),
      ...RunSchema.entries,
      companion: v.picklist(COMPANION_KINDS),
      enemies: wholeNumber(1, LIMITS.enemies),
      weekly: v.optional(WeekNameSchema),
    }),
  ]),
  /** The id of the player whose page recorded it. */
  viewer: sender,
  log: LogSchema,
  from: tick,
  to: tick,
  hash: v.string(),
});

export type Replay = v.InferOutput<typeof ReplaySchema>;
export type LogEntry = Replay['log'][number];

export function unpackedReplay(replay: Replay): UnpackedFile {
  return { kind: 'replay', version: REPLAY_VERSION, contents: encode({ release: RELEASE, ...replay }) };
}

export async function readReplay(bytes: Uint8Array): Promise<Replay> {
  const data = decode((await unseal('replay', REPLAY_VERSION, bytes)).contents);
  const { release } = understood(v.object({ release: v.pipe(v.string(), v.maxLength(64)) }), data);
  if (release !== RELEASE) {
    throw new FileFault(
      `This replay was recorded by Gravemoon ${release}, and this is ${RELEASE}. It plays only there.`,
    );
  }
  const replay = understood(ReplaySchema, data);
  const { log, from, to } = replay;
  demand(
    from <= to && log.every((entry, at) => entry.tick >= (log[at - 1]?.tick ?? from) && entry.tick <= to),
    'its log is out of order',
  );
  if (to - from > LIMITS.ticks)
    throw new FileFault(`The replay is too long: the limit is ${LIMITS.ticks.toLocaleString('en')} ticks.`);
  return replay;
}
