import type { JSX } from 'preact';
import { Art } from '../../kit/art.tsx';
import { colouredAs, PlayerName } from '../../party/player-name.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { friendsOf, isDown, memberOf } from '../../state/party.ts';
import type { Ping } from '../../state/room.ts';
import { useServices } from '../../state/services.ts';
import { PREDATOR_ICONS } from '../../text/descriptions.ts';
import { stockText } from '../../text/format.ts';
import { HAPPENING_ICONS } from '../../text/happenings.ts';
import { initialOf } from '../../text/players.ts';
import { bearingsOf, type Bearing, type Pointer } from './bearings.ts';

/** The most pressing first. */
function* pointersOf(ui: GameUi, pings: Ping[]): Generator<Pointer> {
  const { threats, hut, predators, ghost, assaults, bosses } = ui.live;
  const landmark = ui.landmark.value;
  const friends = friendsOf(ui.live);
  for (const to of friends) if (isDown(to)) yield { to, kind: 'fallen', picture: 'skull', player: to };
  for (const to of bosses) yield { to, kind: 'boss', picture: 'skull' };
  for (const to of assaults)
    if (to.secondsIn > 0) yield { to, kind: 'assault', picture: to.boss ? 'skull' : 'warning' };
  for (const to of pings) yield { to, kind: 'pinged', picture: 'ping', player: memberOf(ui.live, to.player) };
  for (const to of friends) if (!isDown(to) && !to.asleep) yield { to, kind: 'friend', player: to };
  for (const to of predators) {
    if (to.state !== 'fleeing' && to.state !== 'returning')
      yield { to, kind: 'predator', picture: PREDATOR_ICONS[to.kind] };
  }
  for (const to of threats) if (to.rabbit) yield { to, kind: 'rabbit', picture: 'killer_rabbit' };
  if (ui.live.fight?.weakest) yield { to: ui.live.fight.weakest, kind: 'breach', picture: 'warning' };
  for (const to of ui.live.endless?.idols ?? []) yield { to, kind: 'rabbit', picture: 'omen' };
  if (ui.live.endless?.reliquary) yield { to: ui.live.endless.reliquary, kind: 'landmark', picture: 'boon' };
  for (const to of ui.live.calendar.bloodMoon ? [] : (ui.live.happenings?.here ?? []))
    if (to.blight || (to.warband && to.hours !== undefined))
      yield { to, kind: 'predator', picture: HAPPENING_ICONS[to.kind] };
  if (landmark) yield { to: landmark, kind: 'landmark', picture: 'goal' };
  if (ghost) yield { to: ghost, kind: 'ghost', picture: 'ghost' };
  if (ui.hutBlows.value > 0) yield { to: hut, kind: 'home', picture: 'hut' };
  for (const to of threats) if (!to.rabbit) yield { to, kind: 'threat', count: to.count };
}

/** Arrows run on a rounded rectangle, which keeps them off the corners' panels. */
function Arrow({ bearing: { kind, picture, player, count = 0, along, turn } }: { bearing: Bearing }): JSX.Element {
  const [u, v] = [Math.cos(along), Math.sin(along)];
  const reach = (u ** 4 + v ** 4) ** 0.25;
  return (
    <div
      class={`arrow ${kind}`}
      style={{ ...colouredAs(player), '--u': u / reach, '--v': v / reach, '--turn': `${turn}rad` }}
    >
      {picture ? <Art name={picture} /> : player ? initialOf(player.name) : stockText(count)}
      {kind === 'fallen' && player && <PlayerName player={player} />}
    </div>
  );
}

export function EdgeArrows({ ui }: { ui: GameUi }): JSX.Element | null {
  const { pings } = useServices().roomState;
  const view = ui.view.value;
  if (!view) return null;
  return (
    <div class="arrows" aria-hidden="true">
      {bearingsOf(view, [...pointersOf(ui, pings.value)]).map((bearing, index) => (
        // The hut's arrow fades, and each new blow shows it again.
        <Arrow key={bearing.kind === 'home' ? `hut ${ui.hutBlows.value}` : index} bearing={bearing} />
      ))}
    </div>
  );
}
