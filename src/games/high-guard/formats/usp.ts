import { range } from 'es-toolkit';
import { exact } from '../../../core/exact';
import { LIMITS } from '../../../core/fields';
import { InputError, messageOf } from '../../../core/input-error';
import { validate } from '../../../core/validate';
import { listed, plural } from '../../../core/words';
import type { ForeignDesign, Reading } from '../../format-contract';
import { totalTons } from '../house-rules/magazines/magazines';
import { addPart, blueprintSchema, rulesSchema, specOf, type Blueprint, type HighGuard } from '../schema';
import { designOf } from '../ship/design';
import { jumpFuel, plantFuel } from '../ship/fuel';
import { hardpointAllowance, isSmallCraft } from '../ship/hull';
import { roundedDown, showFigure, showTons } from '../ship/units';
import { COMPUTER_MODELS, COMPUTERS } from '../tables/computers';
import { FUEL_MONTH } from '../tables/engineering';
import {
  bandOf,
  CONFIGURATION_CODES,
  CONFIGURATIONS,
  HIGHEST_TECH_LEVEL,
  LARGEST_SMALL_SHIP,
  LOWEST_TECH_LEVEL,
  SIZES,
} from '../tables/hulls';
import { POSITIONS } from '../tables/weapons';
import { blocksIn, type Block } from './usp-block';
import { doubtAbout, mixedTurretsFor, mountingsOf } from './usp-weapons';

const USUAL_SMALL_CRAFT = 50;
const RULES = rulesSchema.parse({});

function guess(blueprint: Blueprint, part: string, text: string): void {
  blueprint.guesses.push({ part, text });
}

/** A block without a tonnage still gives it, if it has both energy points and a power plant. */
function tonsOf({ stated, ratings, sizeCode }: Block): { tons: number; sure: boolean } {
  const [least] = SIZES.find(([, code]) => code === sizeCode) ?? [];
  if (least === undefined) throw new InputError(`“${sizeCode}” is not a tonnage code.`);
  const byEnergy =
    stated.energy && ratings.powerPlant && exact(stated.energy).mul(100).div(ratings.powerPlant).round(2).valueOf();
  const tons =
    [stated.tons, byEnergy].find((each) => each && each >= 1 && bandOf(SIZES, each)[0] === least) || stated.tons;
  return tons ? { tons, sure: true } : { tons: least || USUAL_SMALL_CRAFT, sure: false };
}

function bareShip(block: Block, techLevel: number): Blueprint {
  const { typeCode, role, ratings, defences, stated, computerCode } = block;
  const configuration = CONFIGURATION_CODES.find((code) => code === ratings.configuration);
  if (!configuration) throw new InputError(`There is no configuration ${ratings.configuration}.`);
  const computer = COMPUTER_MODELS.find((model) => COMPUTERS[model].code === computerCode);
  if (!computer && computerCode !== '0') throw new InputError(`“${computerCode}” is not a computer code.`);
  const { tons, sure } = tonsOf(block);
  const blueprint = validate(blueprintSchema, {
    ...ratings,
    ...defences,
    typeCode,
    role,
    techLevel,
    tons,
    ...(computer && { computer }),
    armour: Math.max(0, defences.armour - (CONFIGURATIONS[configuration].planetoid?.armour ?? 0)),
    crew: { marines: stated.marines },
    passengers: { middle: stated.passengers, low: stated.low },
  });
  if (!sure) guess(blueprint, 'hull', `The block gives only a tonnage code; ${showTons(tons)} is assumed.`);
  return blueprint;
}

/** Without a bridge, a small craft works its computer as one model lower, which is what the USP shows. */
function chooseBridge(blueprint: Blueprint, { text }: Block): void {
  const shown = blueprint.computer ? COMPUTERS[blueprint.computer].number : 0;
  const computer = COMPUTER_MODELS.find((model) => model === String(shown + 1));
  const isStated = /\bno bridge\b/i.test(text);
  if (computer && (isStated || designOf(blueprint, RULES).cargo.lt(0))) {
    Object.assign(blueprint, { bridge: false, computer });
    if (!isStated)
      guess(blueprint, 'bridge', `There is no room for a bridge, so a Model/${computer} is assumed in its place.`);
  } else
    guess(blueprint, 'bridge', 'A bridge is assumed. Without one, the computer is a model higher than the USP shows.');
}

/** A month for the plant comes first, then whole parsecs, and whatever is left is extra tankage. */
function addFuel(blueprint: Blueprint, { stated, fuelTreatment }: Block): void {
  const { fuel, jump, tons, configuration } = blueprint;
  Object.assign(fuel, { days: FUEL_MONTH, parsecs: jump });
  const month = plantFuel(blueprint, FUEL_MONTH);
  if (stated.fuel === undefined) {
    guess(blueprint, 'fuel', `The block gives no fuel; a month and ${plural(jump, 'parsec')} are assumed.`);
  } else if (month.gt(exact(stated.fuel))) {
    Object.assign(fuel, { days: 0, parsecs: 0, extraTons: stated.fuel });
  } else {
    const rest = exact(stated.fuel).sub(month);
    fuel.parsecs = Math.min(jump, roundedDown(rest.div(jumpFuel(tons, 1))));
    fuel.extraTons = stated.fuel > 1 ? rest.sub(jumpFuel(tons, fuel.parsecs)).round(6).valueOf() : 0;
  }
  fuel.scoops =
    fuelTreatment === undefined ? CONFIGURATIONS[configuration].streamlined !== 'not' : /scoop/i.test(fuelTreatment);
  fuel.purifier = /purif/i.test(fuelTreatment ?? '');
  if (fuelTreatment === undefined) {
    guess(
      blueprint,
      'scoops',
      `The USP does not show fuel treatment; ${fuel.scoops ? 'scoops but no purifier are' : 'none is'} assumed.`,
    );
  }
}

function addWeapons(blueprint: Blueprint, { armed }: Block): void {
  const options = armed.map((each) => ({ armed: each, mountings: mountingsOf(each, blueprint.techLevel) }));
  const chosen = options.flatMap(({ mountings }) => mountings.slice(0, 1));
  const allowed = blueprint.tons > LARGEST_SMALL_SHIP ? Infinity : hardpointAllowance(blueprint);
  const { mixed, replaced } = mixedTurretsFor(chosen, allowed);
  const [mixedId] = mixed.map((part) => addPart(blueprint, part));
  if (mixedId) guess(blueprint, mixedId, 'There are more batteries than hardpoints, so mixed turrets are assumed.');
  for (const { armed: each, mountings } of options) {
    const [best] = mountings;
    if (!best) {
      guess(
        blueprint,
        'weapons',
        `${POSITIONS[each.position]} are left out: nothing at TL ${blueprint.techLevel} gives factor ${each.factor}.`,
      );
      continue;
    }
    const id = mixedId && replaced.includes(best) ? mixedId : addPart(blueprint, best.part);
    const doubt = doubtAbout(each, mountings);
    if (doubt) guess(blueprint, id, doubt);
  }
}

/** Tons that the long form does not account for are modular, since those hold any round. */
function addMagazines(blueprint: Blueprint, { stated, magazines }: Block): void {
  blueprint.magazines = { ...magazines };
  const rest = exact(stated.magazines ?? 0).sub(totalTons(magazines));
  // Less than the smallest magazine is the block's rounding.
  if (rest.lt(exact(0.01))) return;
  blueprint.magazines.modular = rest.add(exact(magazines.modular)).valueOf();
  guess(blueprint, 'magazines', `The block gives no type for ${showTons(rest)} of magazines; modular is assumed.`);
}

function draftAt(block: Block, techLevel: number): Blueprint {
  const blueprint = bareShip(block, techLevel);
  addFuel(blueprint, block);
  addWeapons(blueprint, block);
  addMagazines(blueprint, block);
  for (const craft of block.craft) {
    guess(
      blueprint,
      addPart(blueprint, { kind: 'craft', ...craft }),
      'The block gives no crew or price for this craft.',
    );
  }
  if (isSmallCraft(blueprint)) chooseBridge(blueprint, block);
  return blueprint;
}

/** The lowest tech level at which every part can be built and all of them fit or, failing that, built at all. */
function likelyTechLevel(block: Block): number {
  const buildable = range(LOWEST_TECH_LEVEL, HIGHEST_TECH_LEVEL + 1)
    .filter((techLevel) => block.armed.every((each) => mountingsOf(each, techLevel).length > 0))
    .map((techLevel) => draftAt(block, techLevel))
    .map((blueprint) => ({ blueprint, design: designOf(blueprint, RULES) }))
    .filter(
      ({ blueprint: { techLevel, armour }, design }) =>
        armour <= techLevel && design.items.every((each) => each.techLevel <= techLevel),
    );
  const fitting = buildable.find(
    ({ design }) => design.cargo.gte(0) && design.hardpoints.used <= design.hardpoints.allowed,
  );
  return (fitting ?? buildable.at(-1))?.blueprint.techLevel ?? HIGHEST_TECH_LEVEL;
}

/** Where the draft and the block disagree, the difference is in parts that a USP does not show. */
function noteDifferences(blueprint: Blueprint, { stated }: Block): void {
  const { cargo, crew, ratings, price } = designOf(blueprint, RULES);
  const differs = (name: string, figure: number | undefined, ...ours: number[]): string[] =>
    figure === undefined || ours.some((each) => Math.abs(each - figure) < 0.01)
      ? []
      : [`${name} ${showFigure(figure)} (here ${showFigure(ours[0] ?? 0)})`];
  const differences = [
    ...differs('cargo', stated.cargo, cargo.valueOf()),
    ...differs('crew', stated.crew, crew.total, crew.total - blueprint.crew.marines),
    ...differs('agility', stated.agility, ratings.agility),
    ...differs('price', stated.price, price.total.valueOf(), price.inQuantity.valueOf(), price.singly.valueOf()),
  ];
  if (differences.length === 0) return;
  const unseen = ['spares', 'craft', 'quarters', ...(totalTons(blueprint.magazines).gt(0) ? [] : ['magazines'])];
  guess(blueprint, 'hull', `The block has ${listed(differences)}. A USP does not show ${listed(unseen, 'or')}.`);
}

function designFrom(block: Block): ForeignDesign<HighGuard> {
  const blueprint = draftAt(block, block.stated.techLevel ?? likelyTechLevel(block));
  if (block.stated.techLevel === undefined) {
    guess(
      blueprint,
      'hull',
      `The block gives no tech level; TL ${blueprint.techLevel} is the lowest that suits its parts.`,
    );
  }
  noteDifferences(blueprint, block);
  const notes = `Drafted from this block:\n${block.text}`.slice(0, LIMITS.notes);
  return { ...specOf(validate(blueprintSchema, blueprint)), name: block.name, notes };
}

export function readUsp(text: string): Reading<HighGuard> {
  const designs = blocksIn(text).map((block) => {
    try {
      return designFrom(block);
    } catch (thrown) {
      throw thrown instanceof InputError ? new InputError(messageOf(thrown), `the USP on line ${block.line}`) : thrown;
    }
  });
  const notes = designs.map(
    ({ name, blueprint }) =>
      `${name} is a draft: ${plural(blueprint.guesses.length, 'point')} that the USP cannot tell, marked in its findings.`,
  );
  return { designs, fleets: [], notes };
}
