// Plays a whole campaign in the built page, and fails on any error, on a world that differs from Node's, and on a leak.
import type { Page } from '@playwright/test';
import { readFlags, refuse } from '../../cli/flags.ts';
import { SITE_HEADERS } from '../../cli/policy.ts';
import { serveSite } from '../../cli/site.ts';
import { DAYS_PER_WEEK, FINAL_WEEK } from '../../content/calendar.ts';
import { namesOf } from '../../core/table.ts';
import type { RendererName } from '../../engine/formats.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import { LIMITS, readSetup } from '../../protocol/setup.ts';
import { validated, wholeNumber } from '../../protocol/validation.ts';
import { openScenario } from '../../scenarios/index.ts';
import type { World } from '../../sim/state/world.ts';
import { launchBrowser } from '../browser.ts';
import { continueFarm, exportSave, importSave, leaveFarm, load, loseRenderer, tourPanels } from './doings.ts';
import { takeReading, trackObjects } from './gauges.ts';
import { GAUGES, leaksIn, type Reading } from './growth.ts';
import { isFault } from './messages.ts';
import { compareWorlds, playUntil, runLive } from './twin.ts';

const USAGE = `npm run soak "--" [flags]
  --weeks N      Weeks of campaign, at least 2 (default ${FINAL_WEEK}). From 4, both renderers' pages are judged
  --seed N       The farm's seed (default 1)
  --site FOLDER  The built game (default dist)`;

/** A canvas of 320×180, since drawing in software takes its time from the simulation. */
const SCREEN = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.25 };
const PATIENCE_MS = 120_000;
/** A third loss within two minutes would move the page to WebGL2. */
const DEVICE_LOSSES = 2;
const REOPENINGS = 4;

const faults = new Set<string>();

function fail(fault: string): void {
  if (!faults.has(fault)) console.error(`FAULT  ${fault}`);
  faults.add(fault);
}

function readRequest(): { weeks: number; site: string; query: Record<string, string>; world: World } {
  const { weeks, seed, site } = readFlags(USAGE, {
    weeks: { type: 'string', default: String(FINAL_WEEK) },
    seed: { type: 'string', default: '1' },
    site: { type: 'string', default: 'dist' },
  });
  const query = { scenario: 'campaign', difficulty: 'relaxed', seed };
  try {
    const count = validated('weeks', wholeNumber(2, LIMITS.week), Number(weeks));
    return { weeks: count, site, query, world: openScenario(readSetup(query)) };
  } catch (error) {
    return refuse((error as Error).message);
  }
}

/** A worker's errors and messages come as its page's. */
function watchForErrors(page: Page): void {
  page.on('pageerror', (error) => fail(error.stack ?? error.message));
  page.on('crash', () => fail('The page crashed.'));
  page.context().on('console', (message) => {
    if (isFault(message.type(), message.text())) fail(`console.${message.type()}: ${message.text()}`);
  });
}

function printRow(label: string, cells: (string | number)[]): void {
  const widths = Object.values(GAUGES).map(({ title }) => title.length + 2);
  console.log(label.padEnd(32) + cells.map((cell, at) => String(cell).padStart(widths[at])).join(''));
}

class Soak {
  commands = 0;

  constructor(
    private readonly page: Page,
    private readonly site: string,
    public world: World,
  ) {}

  async play(isOver: (hud: WorldHud) => boolean): Promise<void> {
    this.commands += await playUntil(this.page, this.world, isOver);
    await compareWorlds(this.page, this.world);
  }

  async reloadAndContinue(renderer: RendererName): Promise<void> {
    await this.page.evaluate(() => window.gravemoon.save());
    await load(this.page, this.site, renderer);
    this.world = await continueFarm(this.page, this.world);
  }

  async reloadAndImport(renderer: RendererName): Promise<void> {
    const file = await exportSave(this.page);
    await load(this.page, this.site, renderer);
    await importSave(this.page, file);
    await compareWorlds(this.page, this.world);
  }

  /** Plays some weeks in one page and one world, so that nothing is swept away between the readings. */
  async playWeeks(renderer: RendererName, first: number, last: number): Promise<void> {
    const series: Reading[] = [];
    for (let week = first; week <= last; week++) {
      await this.play(({ calendar }) => calendar.week === week && calendar.bloodMoon);
      await runLive(this.page, this.world);
      if (renderer === 'webgl2' || last - week < DEVICE_LOSSES) await loseRenderer(this.page, renderer);
      await this.play(({ calendar, sleep }) => calendar.week > week && !sleep);
      await this.page.evaluate(() => window.gravemoon.save());
      series.push(await this.read(`week ${week}, ${renderer}`));
    }
    for (const leak of leaksIn(series, last - first)) fail(`Over weeks ${first} to ${last}, ${leak}`);
  }

  /** Replaces the world of one page over and over, by Continue and by import. */
  async reopen(): Promise<void> {
    const series: Reading[] = [];
    for (let turn = 1; turn <= REOPENINGS; turn++) {
      await leaveFarm(this.page);
      this.world = await continueFarm(this.page, this.world);
      await importSave(this.page, await exportSave(this.page));
      series.push(await this.read(`reopening ${turn}`));
    }
    for (const leak of leaksIn(series, 0)) fail(`Over the reopenings, ${leak}`);
  }

  async read(label: string): Promise<Reading> {
    await tourPanels(this.page);
    await compareWorlds(this.page, this.world);
    const reading = await takeReading(this.page, Object.keys(this.world.upgrades.boons.held).length);
    const cells = namesOf(GAUGES).map((name) => reading[name]);
    printRow(`${Math.round(process.uptime())} s`.padEnd(8) + label, cells);
    return reading;
  }
}

const { weeks, site, query, world } = readRequest();
const { url, server } = await serveSite(site, 0, SITE_HEADERS);
const browser = await launchBrowser('software');
try {
  const page = await browser.newPage(SCREEN);
  page.setDefaultTimeout(PATIENCE_MS);
  watchForErrors(page);
  await page.addInitScript(trackObjects);
  const soak = new Soak(page, url, world);
  const halfway = Math.floor(weeks / 2);
  const titles = Object.values(GAUGES).map(({ title }) => title);
  printRow('', titles);

  await load(page, url, 'webgpu', String(new URLSearchParams(query)));
  await soak.play(({ calendar }) => calendar.day > 1);
  await soak.reloadAndContinue('webgl2');
  await soak.play(({ calendar }) => calendar.day > DAYS_PER_WEEK / 2);
  await soak.reloadAndImport('webgpu');
  await soak.playWeeks('webgpu', 1, halfway);

  await loseRenderer(page, 'webgl2');
  await soak.read('fallen back to webgl2');
  await soak.reloadAndContinue('webgl2');
  await soak.playWeeks('webgl2', halfway + 1, weeks);

  await soak.reloadAndImport('webgpu');
  await soak.reopen();
  console.log(`${soak.world.tick} ticks, ${soak.commands} commands, ${faults.size} faults`);
} finally {
  await browser.close();
  server.close();
}
process.exitCode = faults.size > 0 ? 1 : 0;
