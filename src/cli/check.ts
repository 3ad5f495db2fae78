import type { CampaignDocument } from '../campaign/schema';
import { isError, plainFinding, type PlainFinding } from '../core/finding';
import { showWithUnit } from '../core/total';
import { plural } from '../core/words';
import type { AnyDocument } from '../files/document';
import { checkDesign, checkFleet, type CheckedFleet } from '../fleet/evaluate';
import { rowPrices } from '../fleet/row-prices';
import { sharedFindings } from '../fleet/shared-findings';
import { GAMES } from '../games/catalogue';
import type { Entry, Game } from '../games/contract';
import { loadGame } from '../games/registry';
import { titleOf } from '../games/title';
import { openPaths } from './input';
import { exitBy, fail, findingText, plain, say, sayJson, tableText } from './output';

interface Checked {
  file: string;
  document: AnyDocument;
  game: Game;
  /** In the order of the file. */
  entries: Entry[];
  fleet?: CheckedFleet;
}

async function shipsAfloat(campaign: CampaignDocument): Promise<Entry[]> {
  const [{ loadSituation }, { isAfloat }] = await Promise.all([
    import('../campaign/situation'),
    import('../campaign/vessel'),
  ]);
  const { vessels } = await loadSituation(campaign);
  return [...vessels.values()].filter(isAfloat).map(({ ship }) => ({ ...ship, quantity: 1 }));
}

async function checkDocument(file: string, document: AnyDocument): Promise<Checked> {
  const game = await loadGame(document.game);
  if (document.kind === 'design') return { file, document, game, entries: [checkDesign(game, document)] };
  if (document.kind === 'pack') return { file, document, game, entries: [] };
  if (document.kind === 'campaign') return { file, document, game, entries: await shipsAfloat(document) };
  const fleet = checkFleet(game, document);
  const byId = new Map(fleet.entries.map((entry) => [entry.id, entry]));
  const entries = document.ships.flatMap((ship) => byId.get(ship.id) ?? []);
  return { file, document, game, entries, fleet };
}

function jsonOf(all: readonly Checked[]): object {
  const ships = all.flatMap(({ document, entries }) =>
    entries.flatMap((entry) => {
      const { figures, findings } = entry.evaluation;
      const ship = { name: titleOf(entry), game: document.game, totals: figures, findings: findings.map(plainFinding) };
      return Array<typeof ship>(entry.quantity).fill(ship);
    }),
  );
  const fleets = all.flatMap(({ document: { name, game }, fleet }) => {
    if (!fleet) return [];
    const { price, legal, findings } = fleet;
    return {
      name,
      game,
      price: price.value.valueOf(),
      limit: price.limit?.valueOf(),
      legal,
      findings: findings.map(plainFinding),
    };
  });
  return { ships, findings: fleets.flatMap((fleet) => fleet.findings), fleets };
}

function verdictOf(findings: readonly PlainFinding[]): string {
  const errors = findings.filter(isError).length;
  if (errors > 0) return plural(errors, 'error');
  return findings.length > 0 ? `legal, ${plural(findings.length, 'warning')}` : 'legal';
}

function headingOf({ file, document, entries, fleet }: Checked): string {
  const { name, fleetWord } = GAMES[document.game];
  const start = `${file}: ${document.name} (${name} ${fleet ? fleetWord : document.kind})`;
  if (document.kind === 'pack') return `${start}: ${plural(document.parts.length, 'part')}, and no ships to check`;
  if (!fleet) return `${start}: ${plural(entries.length, 'ship')} afloat`;
  const { price, legal } = fleet;
  const limit = price.limit ? ` of ${showWithUnit(price, price.limit)}` : '';
  return `${start}: ${showWithUnit(price, price.value)}${limit}, ${legal ? 'legal' : 'NOT LEGAL'}`;
}

/** A table of ships, then their findings. Loose designs share a table, which says which file each came from. */
function textOf(group: readonly Checked[]): string {
  const ships = group.flatMap(({ file, game, entries }) => entries.map((entry) => ({ file, game, entry })));
  const [isLoose, fleet] = [group[0]?.document.kind === 'design', group[0]?.fleet];
  const priceOf = fleet && rowPrices(fleet.price);
  const table = tableText({
    columns: [
      isLoose ? { heading: 'File' } : { heading: 'Qty', align: 'end' },
      { heading: 'Ship' },
      { heading: 'Type' },
      { heading: 'Price', align: 'end' },
      { heading: 'Check' },
    ],
    rows: ships.map(({ file, game, entry }) => [
      isLoose ? file : String(entry.quantity),
      titleOf(entry),
      entry.evaluation.caption,
      showWithUnit(game.price(entry.rules), priceOf?.(entry) ?? entry.evaluation.price),
      verdictOf(entry.evaluation.findings),
    ]),
  });
  const findings = [
    ...(fleet?.findings ?? []).map((each) => `Fleet: ${findingText(each)}`),
    ...group.flatMap(({ file, entries }) =>
      sharedFindings(entries).map(
        ({ finding, about }) => `${plain(isLoose ? `${file}: ${about}` : about)}: ${findingText(finding)}`,
      ),
    ),
  ];
  return [ships.length > 0 ? table : '', findings.join('\n')].filter(Boolean).join('\n\n');
}

function reportOf(all: readonly Checked[]): string {
  const designs = all.filter((each) => each.document.kind === 'design');
  const others = all
    .filter((each) => each.document.kind !== 'design')
    .map((each) => `${plain(headingOf(each))}\n${textOf([each])}`.trimEnd());
  return [...others, textOf(designs)].filter(Boolean).join('\n\n');
}

/** A file that cannot be used is named on standard error, and the others are still checked. */
export async function check(paths: string[], { json }: { json?: boolean }): Promise<void> {
  // Nothing is kept, so the ids need not be random.
  let ids = 0;
  const files = await openPaths(paths, { newId: () => String(++ids), passing: true });
  for (const { error } of files) if (error) fail(error);
  if (files.every((file) => file.error && file.documents.length === 0)) return;
  const all = await Promise.all(files.flatMap((file) => file.documents.map((each) => checkDocument(file.name, each))));
  if (json) sayJson(jsonOf(all));
  else say(reportOf(all));
  exitBy(
    all.flatMap(({ entries, fleet }) => [
      ...(fleet?.findings ?? []),
      ...entries.flatMap((each) => each.evaluation.findings),
    ]),
  );
}
