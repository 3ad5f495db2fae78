import { exact, showMixed, type Fraction } from '../../../core/exact';
import { plainFinding, warning, type PlainFinding } from '../../../core/finding';
import { InputError } from '../../../core/input-error';
import { readTypedNumber } from '../../../core/typed-number';
import { plural } from '../../../core/words';
import { answerOf, type Answer, type Calculator, type Field, type Question } from '../../tool-contract';
import {
  describeAsm,
  dragOf,
  energyFor,
  energyPerHex,
  figuresOf,
  holdingCost,
  newAsm,
  speedAt,
} from '../house-rules/asm/missile';
import { missileFindings } from '../house-rules/asm/missile-rules';
import { FRAME_NAMES, FRAMES, TOP_SPEED, type Frame } from '../house-rules/asm/tables';
import { MAX, schemas, type Asm, type LoadItem } from '../schema';
import { DRONE_TYPES, type DroneType } from '../tables/drones';

/** The commonest drone of each size. */
const DRONES: DroneType[] = ['VI', 'I', 'VIII', 'IV'];
const TABLE_SPEEDS = [8, 12, 16, 20, 24, 26, 28, 30, 32];

function dronesOf(list: string): LoadItem[] {
  const sizes = list.split(/[,;\s]+/).filter(Boolean);
  if (sizes.length > MAX.load) throw new InputError(`List at most ${MAX.load} drones.`, 'Drones');
  return sizes.map((size) => {
    const read = readTypedNumber(size);
    const type = 'value' in read && DRONES.find((each) => read.value.equals(DRONE_TYPES[each].spaces));
    if (!type) throw new InputError(`A drone takes 0.5, 1, 1.5 or 2 spaces, not “${size.slice(0, 20)}”.`, 'Drones');
    return { kind: 'drone', drone: { type } };
  });
}

function missileOf(question: Question): Asm {
  const some = (key: string, item: LoadItem): LoadItem[] => Array<LoadItem>(Number(question[key] ?? 0)).fill(item);
  return newAsm({
    frame: (question.frame ?? 'standard') as Frame,
    x: question.x === true,
    erratic: question.erratic === true,
    warhead: question.bomb ? 'bomb' : 'explosive',
    speed: question.speed === undefined ? undefined : Number(question.speed),
    load: [
      ...dronesOf(String(question.drones ?? '')),
      ...some('adds', { kind: 'add' }),
      ...some('chaff', { kind: 'chaff' }),
      ...some('ew', { kind: 'ew', mode: 'ecm' }),
      ...some('armor', { kind: 'armor' }),
      ...some('targeting', { kind: 'targeting' }),
    ],
  });
}

function energyFindings(asm: Asm, energy: Fraction, wanted: number): PlainFinding[] {
  if (energy.equals(0) && asm.speed !== 0)
    return [warning('ASM_INERT', 'FD?.356', 'Launched with no energy, it is inert at once.')];
  if (asm.speed === undefined || speedAt(asm, energy) >= wanted) return [];
  const message = `Speed ${wanted} takes ${showMixed(energyFor(asm, wanted))} energy, and it has ${showMixed(energy)}.`;
  return [warning('ASM_UNDERPRIMED', 'FD?.21', message)];
}

function answer(question: Question): Answer {
  const asm = missileOf(question);
  const fractional = !question.whole;
  const given = question.energy === undefined ? undefined : exact(String(question.energy));
  if (given && !fractional && given.d !== 1n) {
    throw new InputError(`Without fractional accounting, ${showMixed(given)} cannot be paid.`, 'Priming energy');
  }
  const planned = figuresOf(asm, fractional);
  const { channels, toughness, warhead, filled, positions, topSpeed } = planned;
  const energy = given ?? planned.energy;
  const speed = Math.min(planned.speed, speedAt(asm, energy));
  const holding = holdingCost(energy, asm.x);
  const drag = dragOf(asm);
  const priming = (each: number): Fraction => energyFor(asm, each, fractional);
  const speeds = Array.from({ length: topSpeed }, (_, index) => index + 1);
  return answerOf({
    headline: `${describeAsm(asm)}: speed ${speed} for ${showMixed(energy)} energy, and ${holding} a turn to hold.`,
    reasons: [
      `Each hex takes ${showMixed(energyPerHex(asm))} energy${drag ? `, and it pays for ${plural(drag, 'hex', 'hexes')} that it does not move` : ''} (FD?.21).`,
      `It fills ${filled} of ${positions} positions, takes ${plural(channels, 'control channel')}, does ${warhead} damage and is destroyed by ${toughness}.`,
    ],
    tables: [
      {
        title: 'Energy for each speed',
        columns: ['Speed', 'Priming', 'Holding'].map((heading) => ({ heading, align: 'end' })),
        rows: TABLE_SPEEDS.filter((each) => each <= topSpeed).map((each) => [
          String(each),
          showMixed(priming(each)),
          String(holdingCost(priming(each), asm.x)),
        ]),
      },
    ],
    charts: [
      {
        kind: 'line',
        title: 'Priming energy by speed',
        xLabel: 'Speed',
        yLabel: 'Energy',
        labels: speeds.map(String),
        series: [{ name: 'Priming', values: speeds.map((each) => priming(each).valueOf()) }],
      },
    ],
    findings: [...missileFindings(asm, schemas.rules.parse({})), ...energyFindings(asm, energy, planned.speed)].map(
      plainFinding,
    ),
    json: { speed, energy: energy.toFraction(), holding, channels, toughness, warhead, positions, filled },
  });
}

const count = (key: string, label: string): Field => ({ key, label, kind: 'whole', min: 0, max: MAX.load, initial: 0 });

export const asmCalculator: Calculator = {
  id: 'asm',
  name: 'ASM calculator',
  about: 'How fast does this anti-ship missile fly, and for how much energy?',
  scope: 'none',
  fields: [
    {
      key: 'frame',
      label: 'Frame',
      kind: 'choice',
      options: FRAME_NAMES.map((value) => ({ value, label: FRAMES[value].name })),
      initial: 'standard',
    },
    {
      key: 'energy',
      label: 'Priming energy',
      help: 'Such as 28/5, to find the speed',
      kind: 'amount',
      min: 0,
      max: 1000,
    },
    { key: 'speed', label: 'Speed', help: 'To find the energy', kind: 'whole', min: 0, max: TOP_SPEED },
    { key: 'drones', label: 'Drones', help: 'The spaces of each, such as 1,2,0.5', kind: 'text', initial: '' },
    count('adds', 'ADD rounds'),
    count('chaff', 'Chaff packs'),
    count('ew', 'EW packs'),
    count('armor', 'Armor packs'),
    { key: 'targeting', label: 'Targeting pack', kind: 'flag' },
    { key: 'x', label: 'X-ASM', kind: 'flag' },
    { key: 'erratic', label: 'Erratic maneuvers', kind: 'flag' },
    { key: 'bomb', label: 'Bomb warhead', kind: 'flag' },
    { key: 'whole', label: 'Whole points of energy', help: 'No fractional accounting', kind: 'flag' },
  ],
  answer,
};
