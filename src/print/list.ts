import { groupBy, memoize, uniq } from 'es-toolkit';
import { exact } from '../core/exact';
import { isLegal, type PlainFinding } from '../core/finding';
import { grouped } from '../core/grouped';
import { isOver, total, type Total } from '../core/total';
import { oneLine, plural } from '../core/words';
import type { DesignDocument, FleetDocument } from '../fleet/documents';
import { checkDesign, checkFleet, hullsByRow, specOf, type CheckedFleet } from '../fleet/evaluate';
import { GAMES } from '../games/catalogue';
import type { Entry, Game } from '../games/contract';
import { loadGame } from '../games/registry';
import { titleOf } from '../games/title';

export interface Row extends Entry {
  squadron: string;
  /** With the numbers that its ships have on their sheets: "Nightjar 3–5". */
  title: string;
}

/** A fleet, or some designs of one game, checked and ready to print. Nothing printed looks behind this. */
export interface ShipList {
  game: Game;
  kind: 'fleet' | 'design' | 'designs';
  name: string;
  notes: string;
  rules: unknown;
  rows: Row[];
  price: Total;
  totals: Total[];
  /** Those of the fleet as a whole. */
  findings: PlainFinding[];
  legal: boolean;
  concealed: boolean;
}

function rowOf(entry: Entry, squadron = ''): Row {
  const names = { name: oneLine(entry.name), className: oneLine(entry.className) };
  return {
    ...entry,
    ...names,
    title: titleOf(names),
    squadron: oneLine(squadron),
    loadoutName: oneLine(entry.loadoutName),
  };
}

/** "Nightjar 1, 3–5". A number is passed over where another ship has it in its own name. */
function rangeOf(names: readonly string[]): string {
  const [first = ''] = names;
  const cut = first.lastIndexOf(' ') + 1;
  const numbers = names.map((name) => Number(name.slice(cut)));
  const runs = [...grouped([...numbers.entries()], ([place, number]) => number - place).values()];
  const spans = runs.map((run) => uniq([run[0][1], run.at(-1)?.[1]]).join('–'));
  return first.slice(0, cut) + spans.join(', ');
}

/** A row bears the numbers that tell its sheets from their namesakes'. */
function asOnSheets(rows: Row[]): Row[] {
  const hulls = hullsByRow(rows);
  return rows.map((row, place) => {
    const names = hulls[place]?.map(({ name }) => name) ?? [];
    if (names.length > 1) return { ...row, title: rangeOf(names) };
    const [name = row.name] = names;
    return { ...row, name, title: titleOf({ ...row, name }) };
  });
}

/** Notes and the names of loadouts go too, as they often say what the secrets are. */
function concealedFleet(game: Game, fleet: FleetDocument): FleetDocument {
  const designs = new Map(fleet.designs.map((design) => [design.id, design]));
  // Ships that look alike share their data, so that not even the PDF's reuse of drawings tells them apart.
  const shared = memoize((json: string): unknown => JSON.parse(json));
  return {
    ...fleet,
    notes: '',
    designs: fleet.designs.map((design) => {
      const { blueprint, fit, loadout } = game.conceal(specOf(design, fleet.rules));
      return { ...design, blueprint, fit, loadout };
    }),
    ships: fleet.ships.map((ship) => {
      const design = designs.get(ship.designId);
      if (!design) return ship;
      const shown = game.conceal(specOf(design, fleet.rules, ship));
      const [fit, loadout] = [shown.fit, shown.loadout].map((each) => shared(JSON.stringify(each)));
      return { ...ship, fit, loadouts: [{ id: 'shown', name: '', loadout }], loadoutId: 'shown' };
    }),
  };
}

function sharedWith<Found extends PlainFinding>(shown: Found[], real: readonly PlainFinding[]): Found[] {
  return shown.filter(({ code }) => real.some((finding) => finding.code === code));
}

/** The ship without the errors that only its stand-in load has. */
function excused(shown: Entry, real: Entry | undefined): Entry {
  const { evaluation } = shown;
  if (isLegal(evaluation.findings)) return shown;
  const findings = sharedWith(evaluation.findings, real?.evaluation.findings ?? []);
  return { ...shown, evaluation: { ...evaluation, findings } };
}

/** A stand-in load may cost more than the real one, or break a limit that the real one keeps. That is no fault. */
function checkConcealed(game: Game, whole: FleetDocument, fleet: FleetDocument): CheckedFleet {
  const { entries: shown, price, totals, findings } = checkFleet(game, fleet);
  const real = checkFleet(game, whole);
  const entries = shown.map((entry, place) => excused(entry, real.entries[place]));
  const faults = sharedWith(findings, real.findings);
  return {
    entries,
    price: isOver(price) && !isOver(real.price) ? { ...price, limit: undefined } : price,
    totals: totals.filter(({ secret }) => !secret),
    findings: faults,
    legal: isLegal(faults) && entries.every(({ evaluation }) => isLegal(evaluation.findings)),
  };
}

function fleetList(game: Game, whole: FleetDocument, concealed: boolean): ShipList {
  const fleet = concealed ? concealedFleet(game, whole) : whole;
  const { entries, ...checked } = concealed ? checkConcealed(game, whole, fleet) : checkFleet(game, fleet);
  const ships = new Map(fleet.ships.map((ship) => [ship.id, ship]));
  const squadrons = new Map(fleet.squadrons.map((squadron) => [squadron.id, squadron.name]));
  const rows = asOnSheets(entries.map((entry) => rowOf(entry, squadrons.get(ships.get(entry.id)?.squadronId ?? ''))));
  const { name, notes, rules } = fleet;
  return { ...checked, game, kind: 'fleet', name: oneLine(name), notes, rules, rows, concealed };
}

/** Designs printed together are no fleet, so no fleet's rules or discounts apply to them. */
function designList(game: Game, designs: [DesignDocument, ...DesignDocument[]], concealed: boolean): ShipList {
  const rows = designs.map((design, index) => {
    const real = checkDesign(game, design);
    const shown = concealed
      ? excused(checkDesign(game, { ...design, ...game.conceal(specOf(design, design.rules)) }), real)
      : real;
    const id = `design-${index + 1}`;
    return { ...rowOf(shown), id, designId: id };
  });
  const [{ name, rules }] = designs;
  const lines = rows.map((row) => ({ label: titleOf(row), amount: exact(row.evaluation.price), part: row.id }));
  const several = designs.length > 1;
  return {
    game,
    kind: several ? 'designs' : 'design',
    name: several ? plural(designs.length, `${GAMES[game.id].name} design`) : oneLine(name),
    notes: '',
    rules,
    rows,
    price: total(game.price(rules), lines),
    totals: [],
    findings: [],
    legal: rows.every((row) => isLegal(row.evaluation.findings)),
    concealed,
  };
}

/** A list for each fleet, and one for the loose designs of each game, in the order that they first appear. */
export function listsOf(
  documents: readonly (DesignDocument | FleetDocument)[],
  concealed = false,
): Promise<ShipList[]> {
  const groups = groupBy(documents, (each, index) => (each.kind === 'design' ? each.game : `fleet ${index}`));
  return Promise.all(
    Object.values(groups).map(async (group) => {
      const [first, ...others] = group as [FleetDocument] | [DesignDocument, ...DesignDocument[]];
      const game = await loadGame(first.game);
      return first.kind === 'fleet'
        ? fleetList(game, first, concealed)
        : designList(game, [first, ...others], concealed);
    }),
  );
}
