import type { JSX } from 'preact';
import { ENDLESS, endlessWaveSeconds } from '../../../content/endless.ts';
import { Art } from '../../kit/art.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Meter } from '../../kit/meter.tsx';
import { countEnemies, type GameUi } from '../../state/game-ui.ts';
import { durationText, numberText } from '../../text/format.ts';

export function Waves({ ui }: { ui: GameUi }): JSX.Element | null {
  const hud = ui.counts;
  if (!hud.endless) return null;
  const { wave, toCome, slain, seconds, nextSize, nextWaveSeconds, nextUpgradeSeconds, dawnSeconds } = hud.endless;
  const counts = {
    Alive: numberText(countEnemies(hud)),
    'Still to come': numberText(toCome),
    Slain: numberText(slain),
  };
  return (
    <section class="waves panel blood" aria-label="Endless Night">
      <header>
        <Art name="blood_moon" />
        <h2>{wave > 0 ? `Wave ${wave}` : 'Get ready'}</h2>
        {dawnSeconds !== null && <small>Dawn in {durationText(dawnSeconds)}</small>}
        <time>{durationText(seconds)}</time>
      </header>
      <Facts class="counts" facts={counts} />
      <Meter kind="moon" label="Next wave" value={nextWaveSeconds} most={endlessWaveSeconds(wave)}>
        {numberText(nextSize)} more in {durationText(nextWaveSeconds)}
      </Meter>
      <Meter kind="xp" label="Next upgrade" value={nextUpgradeSeconds} most={ENDLESS.upgradeSeconds}>
        Upgrade in {durationText(nextUpgradeSeconds)}
      </Meter>
    </section>
  );
}
