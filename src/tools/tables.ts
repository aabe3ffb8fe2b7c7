// npm run tables: writes docs/tables.md from the content.
import { writeFileSync } from 'node:fs';
import { TABLES_PATH, tablesPage } from './tables-page.ts';

writeFileSync(TABLES_PATH, tablesPage());
console.log(`Wrote ${TABLES_PATH}`);
