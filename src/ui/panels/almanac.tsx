// What is at the farm, with what it offers, and what the coming days bring.
import type { JSX } from 'preact';
import { ENEMIES, type EnemyKind } from '../../content/creatures.ts';
import { BLIGHT, HAPPENINGS, prizeOf } from '../../content/happenings.ts';
import { listGoods } from '../../content/items.ts';
import { OFFERS } from '../../content/offers.ts';
import type { ArrivalHud, HappeningsHud, OfferHud } from '../../protocol/happenings.ts';
import { Art } from '../kit/art.tsx';
import { Dialog, type PanelProps } from '../kit/dialog.tsx';
import { GoodsList } from '../kit/goods-list.tsx';
import { VISITOR_PORTRAITS } from '../kit/portraits.ts';
import { Price } from '../kit/price.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import type { GameUi } from '../state/game-ui.ts';
import { gameHoursText } from '../text/format.ts';
import { dealText, escortsText, HAPPENING_ICONS } from '../text/happenings.ts';
import { CommandButton } from './parts/command-button.tsx';

const DAYS_SHOWN = 5;

function OfferLine({ ui, shown, onDone }: { ui: GameUi; shown: OfferHud; onDone?: () => void }): JSX.Element {
  const { offer, terms, taken } = shown;
  const { name } = OFFERS[offer];
  return (
    <li>
      <CommandButton explained command={{ type: 'TAKE_OFFER', offer }} onDone={onDone}>
        {name} {taken ? '(taken)' : terms.cost && <Price ui={ui} goods={terms.cost} />}
      </CommandButton>
      <small>{dealText(shown)}</small>
    </li>
  );
}

function Band({ kinds, chest, plunder }: NonNullable<ArrivalHud['warband']>): JSX.Element {
  return (
    <p class="wrapped">
      {Object.entries(kinds).map(([kind, count]) => (
        <span key={kind} class="iconed">
          <Art name={kind as EnemyKind} />
          {count} × {ENEMIES[kind as EnemyKind].name}
        </span>
      ))}
      <span class="iconed">
        Chest: <GoodsList goods={chest} />
      </span>
      <span class="iconed">
        At stake: <GoodsList goods={{ darkCoins: plunder }} />
      </span>
    </p>
  );
}

function whenText({ hours, warband, blight }: ArrivalHud): string {
  if (hours === undefined) return blight ? 'at its worst' : 'attacking';
  return `${blight ? 'worsens' : warband ? 'attacks' : 'leaves'} in ${gameHoursText(hours)}`;
}

function Arrival({
  ui,
  arrival,
  isAlone,
  onClose,
}: PanelProps & { arrival: ArrivalHud; isAlone: boolean }): JSX.Element {
  const { kind, offers, warband, blight } = arrival;
  const { name, about, ignored, trades } = HAPPENINGS[kind];
  // With nothing left to decide, the almanac would only hide the toast that tells of the deal.
  const afterDeal = isAlone && !trades ? onClose : undefined;
  return (
    <section aria-label={name}>
      <div class="row">
        <Thumbnail name={kind === 'blight' ? `blight:${2 * blight!.stage}` : VISITOR_PORTRAITS[kind]} />
        <div>
          <h3>
            {name}: {whenText(arrival)}
          </h3>
          <p>
            {about} {offers.length > 1 && !trades && 'Take one offer, or none.'}
          </p>
          <small>If you do nothing: {ignored}</small>
        </div>
      </div>
      {warband && <Band {...warband} />}
      <ul>
        {blight && (
          <li>
            <CommandButton command={{ type: 'GATHER_RESOURCE', nodeId: blight.nodeId }} onDone={onClose}>
              Go and fight it
            </CommandButton>
            <small>
              It is taking {-BLIGHT.growth[blight.stage]}% off growth. While it stands, each moon's{' '}
              {escortsText(BLIGHT.escorts[blight.stage])}.{' '}
              {blight.hasRelic && 'Beaten at its worst, it also gives a relic.'}
            </small>
          </li>
        )}
        {offers.map((shown) => (
          <OfferLine key={shown.offer} ui={ui} shown={shown} onDone={afterDeal} />
        ))}
      </ul>
    </section>
  );
}

function Ahead({ ahead, thisWeek }: { ahead: HappeningsHud['ahead']; thisWeek: number }): JSX.Element {
  const week = ahead.find(({ kind }) => kind === 'merchant')?.week;
  const prize = week && { offer: prizeOf(week), terms: OFFERS[prizeOf(week)].terms(week, 0) };
  return (
    <section aria-label="Days ahead">
      <h3>Days ahead</h3>
      <p class="wrapped">
        {ahead.slice(0, DAYS_SHOWN).map((next) => (
          <span key={`${next.week} ${next.day}`} class="iconed">
            <Art name={HAPPENING_ICONS[next.kind]} />
            {next.week > thisWeek ? `Week ${next.week}, day` : 'Day'} {next.day}: {HAPPENINGS[next.kind].name}
          </span>
        ))}
      </p>
      {prize && (
        <small>
          The merchant's next prize: {OFFERS[prize.offer].name}, for {listGoods(prize.terms.cost!)}.{' '}
          {dealText({ ...prize, goods: prize.terms.goods ?? {}, given: [] })}
        </small>
      )}
    </section>
  );
}

export function Almanac({ ui, onClose }: PanelProps): JSX.Element {
  const { happenings, calendar } = ui.live;
  const { here = [], ahead = [], escorts = 0 } = happenings ?? {};
  return (
    <Dialog title="Almanac" icon="scroll" modal wide onClose={onClose}>
      <div class="almanac">
        {here.length === 0 && <p>Nobody is at the farm.</p>}
        {here.toReversed().map((arrival) => (
          <Arrival key={arrival.kind} ui={ui} arrival={arrival} isAlone={here.length === 1} onClose={onClose} />
        ))}
        {escorts !== 0 && <p>As things stand, this week's {escortsText(escorts)}.</p>}
        {ahead.length > 0 && <Ahead ahead={ahead} thisWeek={calendar.week} />}
      </div>
    </Dialog>
  );
}
