import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CARD_LINES } from '../../../src/games/star-fleet-battles/sheets/card-lines';
import { corpus, corpusBytes } from '../../support/corpus';
import { ERRORS, WARNINGS } from './rule-cases';
import { WORKED_CASES } from './worked-cases';

const page = readFileSync(new URL('../../../docs/star-fleet-battles.md', import.meta.url), 'utf8');
const ROWS = page
  .slice(page.indexOf('### Every rule'), page.indexOf('## Readings'))
  .split('\n')
  .filter((line) => line.startsWith('|'))
  .slice(2)
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  )
  .map(([rule, subject, how, findings]) => ({
    rule,
    subject,
    how: how.split(', '),
    codes: findings.match(/\w+/g) ?? [],
  }));

const HEADINGS = ['FD?.1', 'FD?.2', 'FD?.3', 'FD?.4', 'FD?.5', 'FD?.53', 'FD?.7'];
const cites = (citation, rule) => citation === rule || citation.split(/[, ]+/).includes(rule);
const codesCiting = (rule) => [
  ...new Set([...ERRORS, ...WARNINGS].filter((each) => cites(each[1], rule)).map(([code]) => code)),
];
const asmRows = ROWS.filter(({ rule }) => rule !== 'FPTW1.0');
const plasmaRows = ROWS.filter(({ rule }) => rule === 'FPTW1.0');

test.each(asmRows)('$rule is treated as the manual says', ({ rule, how, codes }) => {
  const treatment = {
    enforced: codesCiting(rule).length > 0,
    computed: WORKED_CASES.some(([citation]) => cites(citation, rule)),
    printed: CARD_LINES.some((line) => cites(line.rule, rule)),
  };
  expect(how).toEqual(Object.keys(treatment).filter((key) => treatment[key]));
  expect(codes).toEqual(codesCiting(rule));
});

test('the plasma options are treated as the manual says', () => {
  expect(plasmaRows).toHaveLength(6);
  expect(new Set(plasmaRows.flatMap(({ codes }) => codes))).toEqual(new Set(codesCiting('FPTW1.0')));
  const card = CARD_LINES.filter(({ rule }) => rule === 'FPTW1.0')
    .map(({ text }) => text.toLowerCase())
    .join();
  for (const { subject, how, codes } of plasmaRows) {
    expect(how.includes('enforced'), subject).toBe(codes.length > 0);
    expect(how.includes('printed'), subject).toBe(card.includes(subject.toLowerCase().replace('-plasma', '')));
  }
});

test('the manual lists every ASM rule that a finding, a worked case or the card cites', () => {
  const citations = [
    ...[...ERRORS, ...WARNINGS].map(([, rule]) => rule),
    ...WORKED_CASES.map(([rule]) => rule),
    ...CARD_LINES.map(({ rule }) => rule),
  ];
  expect(ROWS.map(({ rule }) => rule)).toEqual(expect.arrayContaining(citations.join(' ').match(/X?FD\?\.\w+/g)));
});

test.skipIf(!corpus)('the manual lists every rule that the ASM text numbers', () => {
  const text = corpusBytes('../sources/anti-ship-missiles.txt').toString('utf8');
  const numbered = [...text.matchAll(/^(?:\(?ALTERNATE\)? ?)?\((X?FD\?\.\w+)\)/gm)].map(([, rule]) => rule);
  const listed = asmRows.map(({ rule }) => rule).filter((rule) => /FD\?/.test(rule) && rule !== 'FD?.0');
  expect(new Set([...listed, ...HEADINGS])).toEqual(new Set(numbered));
});
