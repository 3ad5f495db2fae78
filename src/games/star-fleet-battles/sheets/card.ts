import { groupBy, pickBy, uniq } from 'es-toolkit';
import { table } from '../../../drawing/table';
import { CARD_WIDTH, type CardOptions, type CardTopic } from '../../sheet-contract';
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

function asmNeeds({ blueprint, rules, evaluation }: SfbShip): Partial<Record<Need, boolean>> {
  const { launchers, missiles, groups, packs, racks, extraRounds } = evaluation.details;
  const kinds = new Set(launchers.map(({ kind, x }) => `${x ? 'x-' : ''}${kind}`));
  const has = (kind: string): boolean => kinds.has(kind) || kinds.has(`x-${kind}`);
  if (missiles.length === 0 && !has('launcher') && !has('link')) return {};
  const missions = new Set(missiles.map(({ figures }) => figures.mission));
  // A spare targeting pack, or a drone in the stores, can be loaded in play.
  const starburst = missions.has('starburst') || missions.has('shatterstar') || packs.byKind.targeting > 0;
  const hasDrones = racks.some(firesDrones) || extraRounds.some(({ round }) => round.drone);
  const deckCrews =
    has('launcher') && (starburst || (hasDrones && rules.alternateAmmunition) || missiles.some(crewSpaces));
  return {
    asm: true,
    launcher: has('launcher'),
    'x-launcher': kinds.has('x-launcher'),
    'x-asm': missiles.some(({ asm }) => asm.x),
    bomb: missiles.some(({ asm }) => asm.warhead === 'bomb'),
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
    fighter: has('fighter'),
    'x-fighter': kinds.has('x-fighter'),
    'mech-link': has('link'),
    orion: blueprint.empire === 'orion' && has('launcher'),
    scout: blueprint.traits.includes('scout') || groups.some(({ kind }) => kind === 'special-sensor'),
    cargo: launchers.some(({ kind, missiles }) => kind === 'cargo' && missiles.length > 0),
    nebula: rules.nebula,
    surprise: rules.surprised,
    [rules.launcherHoldsEnergy ? 'energy-in-launcher' : 'energy-in-missile']: has('launcher'),
    [rules.launchersFireDrones ? 'drones' : 'no-drones']: has('launcher'),
    [rules.crippledMissiles ? 'crippling' : 'no-crippling']: true,
  };
}

/** For all that an opponent knows, a ship could launch whatever the rules allow. */
function possibleNeeds({ rules, evaluation }: SfbShip): Partial<Record<Need, boolean>> {
  const { launchers, cargoSpaces } = evaluation.details;
  const places = launchers.filter(({ kind }) => kind !== 'cargo');
  if (places.length === 0) return {};
  const anyAsm = { bomb: rules.alternateAmmunition, cargo: cargoSpaces > 0, 'x-asm': places.some(({ x }) => x) };
  // FD?.74: a fighter's ASM carries nothing.
  if (places.every(({ kind }) => kind === 'fighter')) return anyAsm;
  return {
    ...anyAsm,
    'scatter-pack': rules.alternateAmmunition,
    starburst: rules.starbursts,
    shatterstar: rules.starbursts && rules.alternateAmmunition,
    'x-starburst': rules.starbursts && anyAsm['x-asm'],
    chaff: rules.packs,
    ew: rules.packs,
    armor: rules.packs,
  };
}

function needsOf(ship: SfbShip, { concealed }: CardOptions): string[] {
  const asm = [asmNeeds(ship), concealed ? possibleNeeds(ship) : {}].flatMap((needs) =>
    Object.keys(pickBy(needs, Boolean)),
  );
  return [
    ...asm,
    ...ship.evaluation.details.plasma.flatMap(({ choice }) => (choice ? [PLASMA_NEEDS[choice.option]] : [])),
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
