import { exact, type Amount } from '../../core/exact';
import { total, type Line, type Measure, type Total } from '../../core/total';
import type { Evaluation } from '../contract';
import { holdersOf } from './house-rules/magazines/holders';
import { demandOf, totalTons, type Demand } from './house-rules/magazines/magazines';
import { ordnanceOf, type Ordnance } from './house-rules/magazines/ordnance';
import type { ByKind } from './house-rules/magazines/rounds';
import { RULES } from './rules';
import { partsOf, type Blueprint, type HighGuard, type Spec } from './schema';
import { designOf, type Design } from './ship/design';
import { isSmallCraft } from './ship/hull';
import type { Item } from './ship/item';
import { showTons, times } from './ship/units';
import { uspOf, type Usp } from './ship/usp';

export interface Details extends Design {
  usp: Usp;
  demand: ByKind<Demand>;
  /** As the loadout has it. For what a campaign has left aboard, call `ordnanceOf` with the holders. */
  ordnance: Ordnance;
}

export const PRICE: Measure = { key: 'price', label: 'Price', unit: 'MCr', unitFirst: true };

function totalsOf(blueprint: Blueprint, { items, energy, hardpoints }: Design): Total[] {
  const lines = (amountOf: (item: Item) => Amount): Line[] =>
    items
      .map((item) => ({ label: item.label, amount: amountOf(item), working: item.working, part: item.part }))
      .filter(({ amount }) => exact(amount).n !== 0n);
  const craft = partsOf(blueprint, 'craft')
    .filter(({ price }) => price > 0)
    .map(({ id, name, count, price }) => ({
      label: `${count} × ${name}`,
      amount: times(price, count),
      working: `MCr${price} each`,
      part: id,
    }));
  return [
    total(
      { key: 'tons', label: 'Tons', unit: 't' },
      lines((item) => item.tons),
      blueprint.tons,
    ),
    total(
      { key: 'energy', label: 'Energy', unit: 'EP' },
      lines((item) => item.energy),
      energy.produced,
    ),
    total(
      { key: 'hardpoints', label: 'Hardpoints' },
      lines((item) => item.hardpoints),
      hardpoints.allowed,
    ),
    total(PRICE, [...lines((item) => item.price), ...craft], blueprint.budget),
  ];
}

function figuresOf(blueprint: Blueprint, details: Details): Evaluation['figures'] {
  const { price, ordnance } = details;
  return {
    tons: blueprint.tons,
    techLevel: blueprint.techLevel,
    totalMCr: price.total.valueOf(),
    quantityMCr: price.inQuantity.valueOf(),
    architectFeeMCr: price.fee.valueOf(),
    cargo: details.cargo.valueOf(),
    fuel: details.fuel.tons.valueOf(),
    ep: details.energy.produced.valueOf(),
    agility: details.ratings.agility,
    crew: details.crew.total,
    usp: details.usp.text,
    magazineTons: totalTons(blueprint.magazines).valueOf(),
    ordnanceMCr: ordnance.price.valueOf(),
    ...(ordnance.turns === undefined ? {} : { turnsOfFire: ordnance.turns }),
  };
}

export function evaluate(spec: Spec): Evaluation<HighGuard> {
  const { blueprint, fit, loadout, rules } = spec;
  const design = designOf(blueprint, rules);
  const demand = demandOf(blueprint);
  const holders = holdersOf(spec, demand, design.cargo);
  const details = {
    ...design,
    usp: uspOf(blueprint, design, rules),
    demand,
    ordnance: ordnanceOf(holders, demand, rules),
  };
  const subject = { blueprint, fit, loadout, rules, details, holders };
  let totals: Total[] | undefined;
  const role =
    blueprint.role || (isSmallCraft(blueprint) ? 'Small craft' : blueprint.jump > 0 ? 'Starship' : 'Non-starship');
  return {
    caption: `${role}, ${showTons(blueprint.tons)}, TL ${blueprint.techLevel}`,
    family: `TL ${blueprint.techLevel}`,
    price: design.price.total,
    // Only the window's meters need the lines, so checking hundreds of files never builds them.
    get totals() {
      return (totals ??= totalsOf(blueprint, design));
    },
    figures: figuresOf(blueprint, details),
    holders,
    findings: RULES.flatMap((rule) => rule(subject)),
    details,
  };
}
