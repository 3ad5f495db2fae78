import { once, range } from 'es-toolkit';
import { isError } from '../../../core/finding';
import { showWithUnit } from '../../../core/total';
import { checkLimits } from '../rules';
import { barOn } from '../rules/permitted';
import { emptyLoadout, type CustomSystem } from '../schema';
import { build, chargedRounds, itemOf, priceOf, type Build, type ShipSpec } from '../ship/build';
import type { FittedPart } from '../ship/details';
import { fitterFor, topClass } from '../ship/parts';
import { storesOf } from '../ship/stowage';
import { CPV, POINTS } from '../ship/totals';
import { GROUPS, type Kind } from '../tables/kind';
import { BUILDS_WITH } from '../tables/races';
import { linkTargets, type NewPart } from './parts';

/** Something that could be added, as it would be on this hull. */
export interface Offer {
  wanted: NewPart;
  fitted: FittedPart;
  /** With the rounds that it comes with, as the fleet counts it. */
  price: string;
  group: string;
  /** The rule that adding it would break, other than by its mass. */
  barred?: string;
}

const COMMON_GROUP = 'Most used';
const HOUSE_GROUP = 'House rules';
const COMMON = ['beam', 'torpedoPulse', 'pds', 'screen', 'fireControl', 'salvoLauncher', 'magazine', 'hangar'];
const CLASSES_OFFERED = 6;
const TRIAL_ID = '(new)';

function formsOf(kind: string, entry: Kind): NewPart[] {
  const classes = range(1, Math.min(topClass(entry), CLASSES_OFFERED) + 1);
  const usual = entry.offeredArcs ? { kind, arcs: [...entry.offeredArcs] } : { kind };
  const plain = entry.classes ? classes.map((size) => ({ ...usual, class: size })) : [usual];
  return [...plain, ...Object.keys(entry.variants ?? {}).map((variant) => ({ ...usual, variant }))];
}

function groupOf(ship: Build, fitted: FittedPart): string {
  const { kind, class: size, variant, group, entry, custom } = fitted;
  if (entry?.houseRule && !custom && !barOn(ship, fitted)) return HOUSE_GROUP;
  const { race } = ship.blueprint;
  const common = (!race || race === 'human') && COMMON.includes(kind) && size <= 3 && !variant;
  return common ? COMMON_GROUP : GROUPS[group];
}

function priceOn({ rules, construction }: Build, fitted: FittedPart): string {
  const inCpv = rules.pricing === 'cpv' && construction.hasCpv;
  const { points, cpv } = priceOf([itemOf(fitted), ...storesOf([fitted], emptyLoadout()).flatMap(chargedRounds)]);
  return inCpv ? showWithUnit(CPV, cpv) : showWithUnit(POINTS, points);
}

/** A part is tried and priced only when its row is shown, so a long list opens at once. */
function offerer(ship: Build): (wanted: NewPart, customSystems?: CustomSystem[]) => Offer {
  const already = new Set(checkLimits(ship).map(({ code }) => code));
  const fit = fitterFor(ship.blueprint);
  return (wanted, customSystems) => {
    const link = linkTargets(ship.blueprint, wanted)[0]?.id;
    const part = { id: TRIAL_ID, quantity: 1, link, ...wanted };
    const fitted = (customSystems ? fitterFor({ ...ship.blueprint, customSystems }) : fit)(part);
    const broken = once(
      () =>
        barOn(ship, fitted) ??
        checkLimits({ ...ship, parts: [...ship.parts, fitted] })
          .filter(isError)
          .find(({ code, part }) => part === TRIAL_ID || !already.has(code)),
    );
    return {
      wanted,
      fitted,
      get price() {
        return priceOn(ship, fitted);
      },
      group: groupOf(ship, fitted),
      get barred() {
        return broken()?.message;
      },
    };
  };
}

/**
 * What the edition has and the race builds with, then the player's own systems. House-rule parts are always listed, so
 * that a player can find them and see what they need. Those that this ship may have come just after the most used.
 */
export function offersFor(spec: ShipSpec, systems: readonly CustomSystem[]): Offer[] {
  const ship = build(spec);
  const { race } = ship.blueprint;
  const offer = offerer(ship);
  const order = [COMMON_GROUP, HOUSE_GROUP, ...Object.values(GROUPS)];
  const listed = Object.entries(ship.construction.kinds)
    .filter(([kind, entry]) => !entry.unlisted && (!race || entry.houseRule || BUILDS_WITH[race](kind)))
    .flatMap(([kind, entry]) => formsOf(kind, entry).map((wanted) => offer(wanted)))
    .sort((a, b) => order.indexOf(a.group) - order.indexOf(b.group));
  return [...listed, ...systems.map((system) => offer({ kind: 'custom', system: system.id }, [system]))];
}
