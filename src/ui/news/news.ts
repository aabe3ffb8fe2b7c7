// How the page answers each thing that happens in the world.
import { batch } from '@preact/signals';
import { BLOOD_MOON, DAYS_PER_WEEK, DUSK_HOUR } from '../../content/calendar.ts';
import { RELIQUARIES } from '../../content/endless.ts';
import { namesOf } from '../../core/table.ts';
import type { EventKind } from '../../protocol/events.ts';
import type { Hud, HudUpdate } from '../../protocol/hud.ts';
import type { GameUi, Notice } from '../state/game-ui.ts';
import { showBanner, toast } from '../state/notices.ts';
import { unlocksBetween, wieldedOf } from '../text/descriptions.ts';
import { clockText, countText, dayText } from '../text/format.ts';
import {
  dropAnnouncement,
  isFighting,
  isUnread,
  queueAnnouncement,
  setAnnouncementAside,
  showAnnouncement,
  showWaitingAnnouncement,
} from './announcements.ts';
import { bossNotices, phaseNotices } from './bosses.ts';
import { farmNotices, weekNotices } from './farm.ts';
import { happeningNotices } from './happenings.ts';
import { noticesOfIncident } from './incidents.ts';
import { partyNotices } from './party.ts';
import { tellOfRelics } from './relics.ts';
import { queueHints } from './sightings.ts';
import { missedInSleep, moonNewsOf, moonNewsOnWaking } from './sleep.ts';
import { wildlifeNotices } from './wildlife.ts';

const SEA_RISING: Notice = {
  icon: 'warning',
  tone: 'good',
  text: 'The sea is coming in',
  detail: 'It drowns the enemies on the sands.',
};

interface News {
  ui: GameUi;
  hud: Hud;
  before: Hud;
  count: number;
}

/** Losses never let up in an endless siege, so there they are not news. */
function tellOfLoss(ui: GameUi, notice: Notice): void {
  if (!ui.mode.value.horde) toast(ui, notice);
}

/** The report waits for any fight, and any other announcement, to be over. */
function tellOfRaid({ ui, hud }: News, notice: Pick<Notice, 'tone' | 'text'>): void {
  if (isFighting(hud)) toast(ui, { ...notice, icon: 'raid', detail: 'Its report follows the fight.' });
  queueAnnouncement(ui, 'raid');
}

/** In the order of a week, because one long step can report all of them and the last has the screen. */
const REACTIONS: Partial<Record<EventKind, (news: News) => void>> = {
  last_day({ ui }) {
    const detail = `The horde rises at ${clockText(DUSK_HOUR)}.`;
    showBanner(ui, { icon: 'warning', tone: 'warning', text: 'The seventh day', detail });
  },
  moon_called({ ui }) {
    if (ui.panel.value === 'moon_call') ui.panel.value = undefined;
    const detail = `The horde rises at ${clockText(DUSK_HOUR)}.`;
    showBanner(ui, { icon: 'blood_moon', tone: 'warning', text: 'The moon is called', detail });
  },
  moon_rose({ ui, hud }) {
    // These two show the latest tally, which is now this moon's.
    dropAnnouncement(ui, 'dawn');
    dropAnnouncement(ui, 'won');
    setAnnouncementAside(ui);
    const detail = `${countText(hud.moon.tally.risen, 'enemy comes', 'enemies come')} for your hut.`;
    showBanner(ui, { icon: 'blood_moon', tone: 'blood', text: 'The blood moon rises', detail });
  },
  rabbit_rose({ ui }) {
    toast(ui, { icon: 'warning', tone: 'blood', text: 'The killer rabbit is loose', detail: 'It leaps walls.' });
  },
  wave_began({ ui, hud: { endless } }) {
    if (!endless) return;
    const detail = `${countText(endless.size, 'enemy comes', 'enemies come')} for your hut.`;
    showBanner(ui, { icon: 'blood_moon', tone: 'blood', text: `Wave ${endless.wave}`, detail });
  },
  idol_rose({ ui }) {
    const detail = 'Stand in its circle and strike, or your walls will weaken.';
    toast(ui, { icon: 'omen', tone: 'blood', text: 'An idol rises', detail, topic: 'idol' });
  },
  idol_broken({ ui }) {
    toast(ui, { icon: 'omen', tone: 'good', text: 'The idol is broken', topic: 'idol' });
  },
  reliquary_fell({ ui }) {
    const detail = `Reach it within ${RELIQUARIES.lastsSeconds} s for an upgrade.`;
    toast(ui, { icon: 'boon', tone: 'good', text: 'A reliquary has fallen', detail, topic: 'reliquary' });
  },
  reliquary_lost({ ui }) {
    toast(ui, { icon: 'boon', tone: 'plain', text: 'The reliquary has sunk', topic: 'reliquary' });
  },
  boon_offered({ ui, hud }) {
    if (ui.mode.value.cards === 'upgrade' && hud.boons.offered.length > 0) ui.announcement.value ??= 'boon';
  },
  weapon_made({ ui, hud }) {
    const { name, icon } = wieldedOf(hud.weapons);
    toast(ui, { icon, tone: 'good', text: `${name} forged!`, detail: 'It is in your hand.', topic: 'forged' });
  },
  player_hurt({ ui }) {
    ui.playerBlows.value++;
  },
  hut_struck({ ui }) {
    ui.hutBlows.value++;
    if (!ui.mode.value.rebuilds) toast(ui, { icon: 'hut', tone: 'blood', text: 'The hut is under attack' });
  },
  wall_fell({ ui }) {
    const text = ui.shared.value ? 'Something on the farm has fallen' : 'Something you built has fallen';
    tellOfLoss(ui, { icon: 'warning', tone: 'warning', text });
  },
  zombie_fell({ ui, count }) {
    const text = count > 1 ? 'Zombies have fallen' : 'A zombie has fallen';
    tellOfLoss(ui, { icon: 'zombie', tone: 'plain', text, topic: 'losses' });
  },
  level_gained({ ui, hud: { player }, before }) {
    const unlocks = ui.mode.value.farming ? unlocksBetween(before.player.level, player.level) : [];
    const detail = unlocks.length > 0 ? `Unlocked: ${unlocks.join(', ')}.` : 'You are tougher, and hit harder.';
    toast(ui, { icon: 'star', tone: 'good', text: `Level ${player.level}!`, detail });
  },
  wave_cleared({ ui }) {
    if (!ui.mode.value.farming) showAnnouncement(ui, 'cleared');
    const hurry = ui.mode.value.farming ? '. You can go to bed.' : '';
    showBanner(ui, {
      icon: 'skull',
      tone: 'good',
      text: 'The horde is slain',
      detail: `+${BLOOD_MOON.clearXp} XP${hurry}`,
    });
  },
  moon_set({ ui, before }) {
    const celebrated = before.moon.phase === 'cleared' || ui.announcement.value === 'cleared';
    if (!celebrated && !ui.mode.value.farming) showAnnouncement(ui, 'survived');
    showBanner(ui, {
      icon: 'moon',
      tone: 'good',
      text: 'You survived the blood moon!',
      detail: `+${BLOOD_MOON.survivalXp} XP`,
    });
  },
  victory({ ui, hud: { endless } }) {
    if (endless) showBanner(ui, { icon: 'sun', tone: 'good', text: 'Dawn breaks', detail: 'The horde crumbles.' });
    showAnnouncement(ui, 'won');
  },
  dawn({ ui, hud: { calendar, moon } }) {
    // A victory that is still unread has the tally in it.
    if (calendar.day === 1 && moon.tally.risen > 0 && !isUnread(ui, 'won')) showAnnouncement(ui, 'dawn');
    const detail = `Blood moon in ${countText(DAYS_PER_WEEK - calendar.day, 'day', 'days')}.`;
    if (calendar.day < DAYS_PER_WEEK) showBanner(ui, { icon: 'sun', tone: 'plain', text: dayText(calendar), detail });
  },
  raid_won: (news) => tellOfRaid(news, { tone: 'good', text: 'The raid was won' }),
  raid_lost: (news) => tellOfRaid(news, { tone: 'warning', text: 'The raid was lost' }),
};

/** In Endless Night the moon never rises or sets, and waves take its place. */
const OF_THE_WEEK = new Set<EventKind>(['last_day', 'moon_rose', 'wave_cleared', 'moon_set', 'dawn']);

/** A vote lasts only seconds, so its first voice brings the cards back to those who had put them off. */
function callToVote(ui: GameUi, before: Hud, { party }: Hud): void {
  if (!party?.votes.length || before.party?.votes.length) return;
  // To close a single night's tally is to stay on its farm, which nothing may decide for the player.
  if (ui.mode.value.farming) showAnnouncement(ui, 'boon');
  else ui.announcement.value ??= 'boon';
}

/** The account of an earlier sleep is no news once a moon has come, unless it holds a tally. */
function dropOldWaking(ui: GameUi): void {
  const { tally, victory } = moonNewsOf(ui).peek();
  if (!tally && !victory) dropAnnouncement(ui, 'woke');
}

function tell(ui: GameUi, before: Hud, { events, incidents }: Pick<HudUpdate, 'events' | 'incidents'>): void {
  const hud = ui.hud.value;
  for (const kind of namesOf(REACTIONS as Record<EventKind, unknown>)) {
    const count = ui.mode.value.stage === 'wave' && OF_THE_WEEK.has(kind) ? 0 : events[kind];
    if (count) REACTIONS[kind]?.({ ui, hud, before, count });
  }
  if (events.moon_called || events.moon_rose) dropOldWaking(ui);
  if (hud.boons.offered.length > before.boons.offered.length) ui.announcement.value ??= 'boon';
  if (hud.boons.offered.length === 0 && ui.announcement.value === 'boon') ui.announcement.value = undefined;
  callToVote(ui, before, hud);
  for (const notice of partyNotices(incidents, hud)) toast(ui, notice);
  if (ui.mode.value.rebuilds) return;
  queueHints(ui, events);
  tellOfRelics(ui, events);
  const notices = [
    ...incidents.flatMap((incident) =>
      incident.kind === 'grew' && !ui.mode.value.farming ? [] : [...noticesOfIncident(incident, hud.calendar.week)],
    ),
    ...(ui.mode.value.farming ? farmNotices(events, hud) : []),
    ...happeningNotices(events, hud, incidents),
    ...bossNotices(events),
    ...(events.sea_rising ? [SEA_RISING] : []),
    ...phaseNotices(before.bosses, hud.bosses),
    ...wildlifeNotices(events, hud),
    // Orders are posted as each week begins. It is last, so that the dawn's other news does not push it out.
    ...(events.orders_posted && ui.mode.value.paced ? weekNotices(hud) : []),
  ];
  for (const notice of notices) toast(ui, notice);
}

/** Takes in one update from the simulation. A sleeper hears nothing until they wake. */
export function applyUpdate(ui: GameUi, { changed, events, incidents }: HudUpdate): void {
  batch(() => {
    const before = ui.hud.value;
    const hud = (ui.hud.value = { ...before, ...changed });
    ui.incidents.value = incidents;
    if (hud.sleep) {
      ui.bedtime ??= before;
      ui.toasts.value = [];
      return;
    }
    const woke = incidents.findLast((incident) => incident.kind === 'woke');
    // One long step can hold a whole night's sleep.
    const bedtime = ui.bedtime ?? (woke && before);
    ui.bedtime = undefined;
    const moonNews = bedtime && moonNewsOnWaking(ui, bedtime, hud);
    if (bedtime) tell(ui, bedtime, { events: missedInSleep(bedtime, hud), incidents: [] });
    else tell(ui, before, { events, incidents });
    if (woke && moonNews) {
      ui.night.value = woke.account;
      moonNewsOf(ui).value = moonNews;
      dropAnnouncement(ui, 'dawn');
      showAnnouncement(ui, 'woke');
    }
    showWaitingAnnouncement(ui);
  });
}
