import { groupBy, pickBy, uniq } from 'es-toolkit';
import { table } from '../../../drawing/table';
import { CARD_WIDTH, type CardOptions, type CardTopic } from '../../sheet-contract';
import { isOnShip } from '../house-rules/asm/launchers';
import { carried } from '../house-rules/asm/missile';
import { crewSpaces } from '../house-rules/asm/readiness';
import type { SfbShip } from '../schema';
import { firesDrones } from '../ship/racks';
import { CARD_LINES, type Need } from './card-lines';
import { frameTable } from './weapon-tables';

const PLASMA_NEEDS = {
  fast: 'fast',
  reinforced: 'reinforced',
  gunsight: 'gunsight',
  'adjustable-pseudo': 'pseudo',
  bomb: 'plasma-bomb',
} as const;

type Needs = Partial<Record<Need, boolean>>;

const hasLauncher = ({ evaluation }: SfbShip): boolean =>
  evaluation.details.launchers.some(({ kind }) => kind === 'launcher');

/** FD?.74 and FD?.75: a fighter's ASM carries nothing, and its carrier stows no packs for it. */
const takesLoads = ({ evaluation }: SfbShip): boolean =>
  evaluation.details.launchers.some(({ kind }) => kind !== 'fighter');

/** What follows from the hull, its fit and the rules, and is no secret. */
function openNeeds({ blueprint, rules, evaluation }: SfbShip): Needs {
  const { launchers, groups } = evaluation.details;
  const kinds = new Set(launchers.map(({ kind, x }) => `${x ? 'x-' : ''}${kind}`));
  const has = (kind: string): boolean => kinds.has(kind) || kinds.has(`x-${kind}`);
  return {
    asm: true,
    launcher: has('launcher'),
    'x-launcher': kinds.has('x-launcher'),
    fighter: has('fighter'),
    'x-fighter': kinds.has('x-fighter'),
    'mech-link': has('link'),
    orion: blueprint.empire === 'orion' && has('launcher'),
    scout: blueprint.traits.includes('scout') || groups.some(({ kind }) => kind === 'special-sensor'),
    nebula: rules.nebula,
    surprise: rules.surprised,
    [rules.launcherHoldsEnergy ? 'energy-in-launcher' : 'energy-in-missile']: has('launcher'),
    [rules.launchersFireDrones ? 'drones' : 'no-drones']: has('launcher'),
    [rules.crippledMissiles ? 'crippling' : 'no-crippling']: true,
  };
}

/** What follows from the loadout. */
function chosenNeeds(ship: SfbShip): Needs {
  const { rules } = ship;
  const { launchers, missiles, packs, racks, extraRounds } = ship.evaluation.details;
  const anyAsm = {
    bomb: missiles.some(({ asm }) => asm.warhead === 'bomb'),
    cargo: launchers.some(({ kind, missiles }) => kind === 'cargo' && missiles.length > 0),
    'x-asm': missiles.some(({ asm }) => asm.x),
  };
  if (!takesLoads(ship)) return anyAsm;
  const missions = new Set(missiles.map(({ figures }) => figures.mission));
  // A spare targeting pack, or a drone in the stores, can be loaded in play.
  const starburst =
    missions.has('starburst') || missions.has('shatterstar') || (rules.starbursts && packs.byKind.targeting > 0);
  const hasDrones = racks.some(firesDrones) || extraRounds.some(({ round }) => round.drone);
  const deckCrews =
    hasLauncher(ship) && (starburst || (hasDrones && rules.alternateAmmunition) || missiles.some(crewSpaces));
  return {
    ...anyAsm,
    'scatter-pack': missions.has('scatter-pack') || missions.has('shatterstar'),
    starburst,
    shatterstar: missions.has('shatterstar'),
    'x-starburst': missiles.some(({ asm }) => asm.x && carried(asm, 'add', 'phaser-pod') > 0),
    positions: deckCrews || packs.count > 0,
    'deck-crews': deckCrews,
    packs: packs.count > 0,
    chaff: packs.byKind.chaff > 0,
    ew: packs.byKind.ew > 0,
    armor: packs.byKind.armor > 0,
  };
}

/** For all that an opponent knows, a ship could carry whatever the rules allow. Any hold may have an X-ASM. */
function possibleNeeds(ship: SfbShip): Needs {
  const { alternateAmmunition, starbursts, packs } = ship.rules;
  const { launchers, cargoSpaces } = ship.evaluation.details;
  const cargo = cargoSpaces > 0;
  const anyAsm = { bomb: alternateAmmunition, cargo, 'x-asm': cargo || launchers.some(({ x }) => x) };
  if (!takesLoads(ship)) return anyAsm;
  const deckCrews = hasLauncher(ship) && (starbursts || alternateAmmunition);
  return {
    ...anyAsm,
    'scatter-pack': alternateAmmunition,
    starburst: starbursts,
    shatterstar: starbursts && alternateAmmunition,
    'x-starburst': starbursts && anyAsm['x-asm'],
    positions: deckCrews || packs,
    'deck-crews': deckCrews,
    packs,
    chaff: packs,
    ew: packs,
    armor: packs,
  };
}

function needsOf(ship: SfbShip, { concealed }: CardOptions): string[] {
  const { launchers, missiles, plasma } = ship.evaluation.details;
  const hasAsms = missiles.length > 0 || launchers.some(isOnShip);
  const asm = hasAsms ? { ...openNeeds(ship), ...(concealed ? possibleNeeds(ship) : chosenNeeds(ship)) } : {};
  return [
    ...Object.keys(pickBy(asm, Boolean)),
    ...plasma.flatMap(({ choice }) => (choice ? [PLASMA_NEEDS[choice.option]] : [])),
  ];
}

export function referenceCard(ships: readonly SfbShip[], options: CardOptions = {}): CardTopic[] {
  const needs = new Set(ships.flatMap((ship) => needsOf(ship, options)));
  const topics = groupBy(
    CARD_LINES.filter(({ need }) => needs.has(need)),
    ({ topic }) => topic,
  );
  const technologies = needs.has('x-asm') ? [false, true] : [false];
  const custom = new Set(
    ships.flatMap(({ evaluation }) =>
      evaluation.details.customParts.flatMap(({ name, cardText }) => (cardText ? [`${name}: ${cardText}`] : [])),
    ),
  );
  return [
    ...Object.entries(topics).map(([title, lines], index) => ({
      title,
      lines: lines.flatMap(({ rule, text }) =>
        (typeof text === 'string' ? [text] : uniq(ships.map(({ rules }) => text(rules)))).map((words) => ({
          rule,
          text: words,
        })),
      ),
      figures:
        index === 0 && needs.has('asm')
          ? [table({ ...frameTable(technologies), title: undefined }, { width: CARD_WIDTH })]
          : [],
    })),
    ...(custom.size > 0 ? [{ title: 'Your own systems', lines: [...custom].map((text) => ({ text })) }] : []),
  ];
}
