// npm run bench: the bench page's suite, headless, and the ratios between its measurements.
import { writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { bytes } from '../suite/format.ts';
import { exportOf, type Limits, type Result } from '../suite/results.ts';
import type { Preset } from '../suite/trials.ts';
import { buildPeers } from './build-peers.ts';
import { openLab, type Lab } from './lab.ts';
import { needsPeers, readOptions, type Options } from './options.ts';
import { plan, type Job } from './plan.ts';
import { report } from './report.ts';
import { emptyRound, typical, type Round } from './round.ts';
import { judge } from './ratios.ts';

const medianTick = ({ ticks }: Result): number => ticks.ms.p50;
const smallness = ({ ticks }: Limits): number => -ticks;

function fail(error: unknown): void {
  console.error((error as Error).message);
  process.exitCode = 1;
}

/** A job that fails leaves a gap in the tables and exit code 1, and the others still run. */
async function runRound(jobs: Job[], title: string): Promise<Round> {
  const round = emptyRound();
  for (const [index, job] of jobs.entries()) {
    const startedAt = performance.now();
    process.stderr.write(`${title}, ${index + 1}/${jobs.length}: ${job.name} … `);
    await job.run(round).then(() => console.error(`${((performance.now() - startedAt) / 1000).toFixed(1)} s`), fail);
  }
  return round;
}

async function bench(lab: Lab, options: Options): Promise<void> {
  const { runs, presets, sizes, json } = options;
  const machine = await lab.onBench((page) => page.evaluate(() => window.bench.machine()));
  const rounds: Round[] = [];
  for (const [index, parts] of runs.entries()) {
    rounds.push(await runRound(plan(lab, options, parts), `run ${index + 1}/${runs.length}`));
  }

  const typicalOf = ({ name }: Preset): Result | undefined => typical(rounds, (round) => round.suite[name], medianTick);
  const summary = exportOf({
    machine: { ...machine, name: `${cpus()[0]?.model ?? machine.name}, ${bytes(totalmem())}` },
    results: presets.flatMap((preset) => typicalOf(preset) ?? []),
    limits: typical(rounds, (round) => round.limits, smallness),
  });
  const ratios = judge(rounds, sizes);
  console.log(report(summary, rounds, ratios, sizes));
  if (json !== undefined) writeFileSync(json, JSON.stringify({ ...summary, sizes, targets: ratios, rounds }, null, 2));
}

try {
  const options = readOptions();
  if (needsPeers(options.runs[0])) buildPeers();
  const lab = await openLab(options.site, options.gpu);
  await bench(lab, options).finally(() => lab.close());
} catch (error) {
  fail(error);
}
