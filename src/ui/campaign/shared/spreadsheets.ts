import { stockRows } from '../../../campaign/reports/ledger-rows';
import { importStocks } from '../../../campaign/supply/stocks-csv';
import { InputError } from '../../../core/input-error';
import { host } from '../../../host';
import { csvText } from '../../../print/csv';
import { saveExport } from '../../print/actions';
import { notify } from '../../state/notices.svelte';
import type { Office } from '../office.svelte';

export async function saveLedger({ now: { campaign } }: Office): Promise<void> {
  if (await saveExport(campaign, 'csv')) notify({ message: `Exported the ledger of ${campaign.name}.` });
}

/** As on the day that is being looked at. */
export async function saveStocks({ shown }: Office): Promise<void> {
  const name = `${shown.campaign.name} stocks.csv`;
  if (await host.saveFile(name, new Blob([await csvText(stockRows(shown))]))) notify({ message: `Exported ${name}.` });
}

export async function readStocks(office: Office): Promise<void> {
  for (const file of await host.chooseFiles()) {
    const bytes = await file.read();
    const taken = office.run('Import stocks', (now) => {
      try {
        const { after, summary } = importStocks(now, bytes);
        notify({ message: `${file.name}: ${summary}` });
        return after;
      } catch (thrown) {
        throw thrown instanceof InputError ? new InputError(thrown.message, file.name) : thrown;
      }
    });
    if (!taken) return;
  }
}
