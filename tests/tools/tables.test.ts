import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TABLES_PATH, tablesPage } from '../../src/tools/tables-page.ts';

test('the page of costs and stats agrees with the content', () => {
  expect(readFileSync(TABLES_PATH, 'utf8'), 'Run "npm run tables".').toBe(tablesPage());
});
