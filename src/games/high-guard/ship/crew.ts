import { sumBy } from 'es-toolkit';
import { exact, sum, type Fraction } from '../../../core/exact';
import { partsOf, type Blueprint } from '../schema';
import { LARGEST_SMALL_SHIP } from '../tables/hulls';
import { SCREEN_KINDS } from '../tables/screens';
import { isSmallCraft } from './hull';
import type { Item } from './item';
import { roundedUp } from './units';
import { spinalItem, type Batteries } from './weapons';

export interface CrewSection {
  name: string;
  people: number;
  working: string;
  /** Its head has a stateroom alone. */
  hasHead: boolean;
}

export interface Crew {
  sections: CrewSection[];
  /** Marines included. */
  total: number;
  /** The equal parts into which the errata divide a crew for taking hits. */
  damageSections: number;
}

interface Manning {
  blueprint: Blueprint;
  /** Drives and plant together, spares included. */
  driveTons: Fraction;
  batteries: readonly Batteries[];
}

const section = (name: string, people: number, working: string, hasHead = false): CrewSection => ({
  name,
  people,
  working,
  hasHead,
});
const counted = (parts: readonly { count: number }[]): number => sumBy(parts, (part) => part.count);
const perTons = (tons: Fraction | number, each: number): number => roundedUp(exact(tons).div(each));
const turretBatteries = ({ batteries }: Manning): number =>
  counted(batteries.filter((each) => each.mount === 'turret'));
const craftCrews = (blueprint: Blueprint): number =>
  sumBy(partsOf(blueprint, 'craft'), (each) => each.count * each.crew);

/** One for each 100 tons of spinal mount, two for an armed bay and four for a screen in use. */
function heavyGunners({ blueprint, batteries }: Manning): number {
  return (
    sumBy(partsOf(blueprint, 'spinal'), (spinal) => perTons(spinalItem(spinal).tons, 100)) +
    2 * counted(batteries.filter((each) => each.mount.endsWith('bay'))) +
    4 * SCREEN_KINDS.filter((screen) => blueprint[screen] > 0).length
  );
}

function flightSection(blueprint: Blueprint): CrewSection {
  const carried = partsOf(blueprint, 'craft');
  const vehicles = counted(carried.filter((each) => each.vehicle));
  const mechanics = counted(carried) - vehicles + (vehicles < 3 ? 0 : Math.ceil(vehicles / 3));
  const people = craftCrews(blueprint) + mechanics + 10 * counted(partsOf(blueprint, 'launch-tube'));
  const working = "an officer, the craft's crews, a mechanic for each craft or three vehicles, 10 a tube";
  return section('Flight', carried.length > 0 || people > 0 ? people + 1 : 0, working, true);
}

function chosenSections(blueprint: Blueprint, withHeads: boolean): CrewSection[] {
  const specialists = sumBy(partsOf(blueprint, 'custom'), ({ part, count }) => part.crew * count);
  return [
    section('Specialists', specialists, 'for user-defined parts'),
    section('Other crew', blueprint.crew.others, 'as chosen'),
    section('Marines', blueprint.crew.marines, 'as chosen', withHeads),
  ];
}

function book5Sections(manning: Manning, service: CrewSection[]): CrewSection[] {
  const { blueprint, driveTons } = manning;
  const gunners = heavyGunners(manning) + turretBatteries(manning);
  const gunnery = 'a chief, 1 for each 100 tons of spinal mount, 2 a bay, 1 a turret battery, 4 a screen';
  return [
    section('Command', Math.max(11, perTons(blueprint.tons, 2_000)), '5 for each 10,000 tons, at least 11', true),
    section('Engineering', perTons(driveTons, 100), '1 for each 100 tons of drives and plant', true),
    section('Gunnery', gunners && gunners + 1, gunnery, true),
    flightSection(blueprint),
    ...service,
    ...chosenSections(blueprint, true),
  ];
}

function standardSections(manning: Manning): CrewSection[] {
  const { tons, crew } = manning.blueprint;
  const rate = crew.marines > 0 ? 2 : 3;
  const service = section('Service', perTons(exact(tons).mul(rate), 1_000), `${rate} for each 1,000 tons`, true);
  const sections = book5Sections(manning, [service]);
  const medics = Math.ceil(sumBy(sections, (each) => each.people) / 240);
  return [...sections, section('Medical', medics, '1 for each 240 of the crew', true)];
}

/** Older Shipyard printouts have no medical section, and round the service crew to the nearest, halves to even. */
function shipyardSections(manning: Manning): CrewSection[] {
  const { tons, crew } = manning.blueprint;
  const nearest = (each: number): number => {
    const share = exact(tons).div(each);
    const up = share.round().valueOf();
    return share.d === 2n ? up - (up % 2) : up;
  };
  return book5Sections(manning, [
    section('Service', nearest(500), '1 for each 500 tons', true),
    section('Security', crew.securityDetail ? nearest(1_000) : 0, '1 for each 1,000 tons'),
  ]);
}

function attendants({ tons, passengers }: Blueprint, starship: boolean): CrewSection[] {
  const travelling = passengers.high + passengers.middle + passengers.low;
  const medics = starship && (tons >= 200 || travelling > 0) ? Math.max(1, Math.ceil(travelling / 120)) : 0;
  return [
    section('Medics', medics, '1 for each 120 passengers, at least 1'),
    section('Stewards', Math.ceil(passengers.high / 8), '1 for each 8 high passengers'),
  ];
}

/** Shipyard gives a gunner to a battery rather than a turret, and staffs every ship as a starship. */
function book2Sections(manning: Manning, shipyard: boolean): CrewSection[] {
  const { blueprint, driveTons } = manning;
  const { tons } = blueprint;
  const starship = shipyard || blueprint.jump > 0;
  const turrets =
    sumBy(partsOf(blueprint, 'turret'), (each) => (shipyard ? each.batteries : each.count)) +
    counted(partsOf(blueprint, 'mixed-turret'));
  const navigator = shipyard ? 'over 200 tons, jump drive or not, as in Shipyard' : 'on a starship over 200 tons';
  return [
    section('Pilot', 1, 'always'),
    section('Navigator', starship && tons > 200 ? 1 : 0, navigator),
    section('Engineers', tons >= 200 ? perTons(driveTons, 35) : 0, '1 for each 35 tons of drives and plant'),
    ...attendants(blueprint, starship),
    section('Gunners', turrets + heavyGunners(manning), `1 a ${shipyard ? 'battery' : 'turret'}, 2 a bay, 4 a screen`),
    section('Craft crews', craftCrews(blueprint), 'as listed'),
    ...chosenSections(blueprint, false),
  ];
}

/** Shipyard's Book 2 procedure gives passengers a medic and stewards even in a boat. */
function smallCraftSections({ blueprint, batteries }: Manning): CrewSection[] {
  const types = new Set(batteries.map((each) => each.position).filter((position) => position !== 'sand'));
  return [
    section('Pilot', 1, 'also fires one type of weapon'),
    section('Gunners', Math.max(0, types.size - 1), '1 for each further type of weapon, sand apart'),
    ...(blueprint.crew.procedure === 'shipyard-book-2' ? attendants(blueprint, true) : []),
    section('Craft crews', craftCrews(blueprint), 'as listed'),
    ...chosenSections(blueprint, false),
  ];
}

function sectionsOf(manning: Manning): CrewSection[] {
  const { blueprint } = manning;
  const { procedure } = blueprint.crew;
  if (isSmallCraft(blueprint)) return smallCraftSections(manning);
  if (procedure === 'shipyard-book-5') return shipyardSections(manning);
  if (procedure === 'shipyard-book-2') return book2Sections(manning, true);
  return blueprint.tons > LARGEST_SMALL_SHIP ? standardSections(manning) : book2Sections(manning, false);
}

/** The USP's usual crew factor. */
export function crewDigit({ total }: Crew): number {
  return `${total}`.length;
}

export function crewOf(blueprint: Blueprint, items: readonly Item[], batteries: readonly Batteries[]): Crew {
  const driveTons = sum(items.filter((each) => each.section === 'Drives').map((each) => each.tons));
  const manning = { blueprint, driveTons, batteries };
  const sections = sectionsOf(manning).filter((each) => each.people > 0);
  const total = sumBy(sections, (each) => each.people);
  return { sections, total, damageSections: perTons(blueprint.tons, 1_000) };
}
