import type { CampaignDocument } from '../campaign/schema';
import { InputError } from '../core/input-error';
import type { AnyDocument } from '../files/document';
import { fileTargets, isListable, type ExportTarget } from '../files/export';
import type { PrintChoices } from './choices';
import { csvText } from './csv';
import type { LoadFont } from './fonts';
import { listsOf, type ShipList } from './list';
import { forumText, rosterCsv } from './roster-text';
import { sheetSvg } from './sheet-svg';

function target(id: string, name: string, extension: string, text: () => Promise<string>): ExportTarget {
  return { id, name, extension, write: async () => ({ text: await text(), notes: [] }) };
}

function campaignTargets(campaign: CampaignDocument): ExportTarget[] {
  const csvOf = (rows: 'ledgerRows' | 'stockRows') => async (): Promise<string> => {
    const [{ loadSituation }, tables] = await Promise.all([
      import('../campaign/situation'),
      import('../campaign/reports/ledger-rows'),
    ]);
    return csvText(tables[rows](await loadSituation(campaign)));
  };
  return [
    { ...target('csv', 'Ledger as CSV', 'csv', csvOf('ledgerRows')), suffix: ' ledger' },
    { ...target('stocks', 'Stocks as CSV', 'csv', csvOf('stockRows')), suffix: ' stocks' },
  ];
}

/** Every way to write these documents as one file of text. A file that can be opened again holds all the secrets. */
export async function exportTargets(
  documents: readonly AnyDocument[],
  choices: PrintChoices,
  loadFont: LoadFont,
): Promise<ExportTarget[]> {
  if (choices.concealed && !documents.every(isListable)) {
    throw new InputError('Only designs and fleets have an opponent’s copy.');
  }
  const files = choices.concealed ? [] : await fileTargets(documents);
  const [first] = documents;
  if (first?.kind === 'campaign' && documents.length === 1) return [...files, ...campaignTargets(first)];
  if (!documents.every(isListable)) return files;
  const lists = (): Promise<ShipList[]> => listsOf(documents, choices.concealed);
  return [
    ...files,
    target('csv', 'Roster as CSV', 'csv', async () => rosterCsv(await lists())),
    target('text', 'Forum text', 'txt', async () => (await Promise.all((await lists()).map(forumText))).join('\n')),
    target('svg', 'Sheets as SVG', 'svg', async () => sheetSvg(await lists(), choices, loadFont)),
  ];
}
