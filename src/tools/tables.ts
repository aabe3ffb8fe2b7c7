// npm run tables: writes docs/players/tables.md from the content, and the table of actions in docs/players/controls.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { CONTROLS_PATH, withActions } from './controls-page.ts';
import { TABLES_PATH, tablesPage } from './tables-page.ts';

writeFileSync(TABLES_PATH, tablesPage());
writeFileSync(CONTROLS_PATH, withActions(readFileSync(CONTROLS_PATH, 'utf8')));
console.log(`Wrote ${TABLES_PATH} and ${CONTROLS_PATH}`);
