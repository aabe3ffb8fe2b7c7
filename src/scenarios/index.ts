import type { ScenarioName } from '../content/modes.ts';
import type { Setup } from '../protocol/setup.ts';
import { newChronicle } from '../sim/state/chronicle.ts';
import type { World } from '../sim/state/world.ts';
import { bloodMoonNow } from './blood-moon.ts';
import { campaign } from './campaign.ts';
import { endlessNight } from './endless.ts';
import { estate } from './estate.ts';
import { horde } from './horde.ts';

const SCENARIOS: Record<ScenarioName, (setup: Setup) => World> = {
  campaign,
  'blood-moon': bloodMoonNow,
  endless: endlessNight,
  horde,
  'mixed-horde': horde,
  estate,
};

/** The world at tick 0. The game, the tests, the command line and the bench page all start here. */
export function openScenario(setup: Setup): World {
  return Object.assign(SCENARIOS[setup.scenario](setup), { chronicle: newChronicle(setup) });
}
