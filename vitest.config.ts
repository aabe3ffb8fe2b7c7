import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import site from './vite.config.ts';

/** These play whole weeks or install the package. Started last, one would run on alone while the other cores idle. */
const isLong = ({ moduleId }: TestSpecification): boolean => /(reach|balance|package)\.test\.ts$/.test(moduleId);

class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => Number(isLong(b)) - Number(isLong(a)));
  }
}

export default defineConfig((env) => ({
  ...site(env),
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 180_000,
    maxWorkers: '100%',
    isolate: false,
    sequence: { sequencer: LongFirst },
  },
}));
