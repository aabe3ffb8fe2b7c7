import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));
/** Each line of a shell block, and each span of code that runs npm or goes on from it. */
const COMMANDS = PAGES.flatMap((page) => {
  const text = readFileSync(page, 'utf8');
  const blocks = [...text.matchAll(/```sh\n(.*?)```/gs)].flatMap(([, block]) => block.trim().split('\n'));
  const spans = [...text.matchAll(/`([^`\n]+)`/g)]
    .map(([, span]) => span)
    .filter((span) => /\bnp[mx] |^"?--"? /.test(span));
  return [...blocks, ...spans].map((command) => ({ page, command: command.trim() }));
});

test.each([
  ['a bare --, which PowerShell drops', /(^| )-- /],
  ['a bare comma, which PowerShell makes an array of', /,/],
  ['a comment, which zsh and cmd take for arguments', / #/],
  ['single quotes, which cmd keeps', /'/],
  ['a variable set before it, which only a Unix shell takes', /^\w+=/],
  ['a redirection, which Windows PowerShell writes as UTF-16', />/],
])('no command in the manual has %s', (_, fault) => {
  expect(COMMANDS).not.toEqual([]);
  expect(COMMANDS.filter(({ command }) => fault.test(command.replaceAll(/"[^"]*"/g, '""')))).toEqual([]);
});

/** As GitHub makes them from a page's headings. */
function anchorsOf(page) {
  const headings = [...readFileSync(page, 'utf8').matchAll(/^#+ (.+)/gm)];
  return headings.map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test('every link in the manual leads to a file, and to a heading that it has', () => {
  const links = [...PAGES, 'CHANGELOG.md'].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)/g)].map(([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links).not.toEqual([]);
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))),
  ).toEqual([]);
});
