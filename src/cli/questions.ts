/** What `calc` and `plan` share: a tool's fields as options, and its answer as text. */
import { Option, type Command } from 'commander';
import { groupBy, kebabCase } from 'es-toolkit';
import { plainFinding } from '../core/finding';
import { InputError, messageOf } from '../core/input-error';
import { initialQuestion, readField } from '../fleet/planning/question';
import type { Answer, Field, Question } from '../games/tool-contract';
import { tablesOf } from '../print/answer';
import { exitBy, findingText, plain, say, sayJson, tableText } from './output';

/** A flag's option turns it away from its initial value. */
function flagOf(field: Field): string {
  return `--${field.kind === 'flag' && field.initial ? 'no-' : ''}${kebabCase(field.key)}`;
}

function describe(field: Field): string {
  const about = [field.label, field.help].filter(Boolean).join('. ').replace(/\.$/, '');
  if (field.kind === 'flag') return field.initial ? `Switch off: ${about}` : about;
  const details = [
    field.kind === 'choice' ? field.options.map((option) => option.value).join(', ') : '',
    'min' in field ? `${field.min} to ${field.max}` : '',
    field.initial === undefined || field.initial === '' ? '' : `${field.initial} unless given`,
  ].filter(Boolean);
  return details.length > 0 ? `${about} (${details.join('; ')})` : about;
}

function usageOf(field: Field): string {
  return field.kind === 'flag' ? flagOf(field) : `${flagOf(field)} <${'min' in field ? 'N' : field.kind}>`;
}

/**
 * Adds an option for each field, and gives the way to read the question. Games that share a tool share options, and
 * `game` then says whose each field is. Fields of one key must be written alike, or commander refuses the second.
 */
export function addFields(
  command: Command,
  offered: readonly (Field & { game?: string })[],
): (fields: readonly Field[]) => Question {
  const typed = new Map<string, string>();
  for (const [usage, alike] of Object.entries(groupBy(offered, usageOf))) {
    const about = alike.map((field) => [field.game, describe(field)].filter(Boolean).join(': '));
    const option = new Option(usage, about.join('\n'));
    command.addOption(option).on(`option:${option.name()}`, (value = '') => typed.set(`--${option.name()}`, value));
  }
  return (fields) => {
    const question = initialQuestion(fields);
    for (const [flag, value] of typed) {
      const field = fields.find((each) => flagOf(each) === flag);
      if (!field) throw new InputError('This option is for another game.', flag);
      question[field.key] = field.kind === 'flag' ? !field.initial : readOption(flag, field, value);
    }
    return question;
  };
}

function readOption(flag: string, field: Field, typed: string): Question[string] {
  try {
    return readField(field, typed);
  } catch (thrown) {
    throw new InputError(messageOf(thrown), flag);
  }
}

export function wholeNumber(flag: string, typed: string, min: number, max: number): number {
  return Number(readOption(flag, { key: flag, label: flag, kind: 'whole', min, max }, typed));
}

export function sayAnswer(answer: Answer, json = false): void {
  const { headline, reasons, findings, proposals } = answer;
  exitBy(findings);
  if (json) {
    const offered = proposals.length > 0 && { proposals: proposals.map(({ label, reasons }) => ({ label, reasons })) };
    return sayJson({ ...answer.json, ...offered, findings: findings.map(plainFinding) });
  }
  const offers = proposals.map(({ label, reasons }, index) =>
    [`--apply ${index + 1}: ${plain(label)}`, ...reasons.map((reason) => `    ${plain(reason)}`)].join('\n'),
  );
  const paragraphs = [
    plain(headline),
    ...tablesOf(answer).map(tableText),
    ...[reasons.map(plain), offers, findings.map(findingText)].map((lines) => lines.join('\n')),
  ];
  say(paragraphs.filter(Boolean).join('\n\n'));
}
