import { importStocks } from '../../../campaign/supply/stocks-csv';
import { breathe } from '../../../core/breathe';
import { InputError } from '../../../core/input-error';
import { host } from '../../../host';
import { csvText } from '../../../print/csv';
import { notify } from '../../state/notices.svelte';
import type { Office } from '../office.svelte';

export async function saveCsv({ now }: Office, what: string, rows: Iterable<string[]>): Promise<void> {
  const name = `${now.campaign.name} ${what}.csv`;
  const text = await csvText(rows);
  await breathe();
  if (await host.saveFile(name, new TextEncoder().encode(text))) notify({ message: `Exported ${name}.` });
}

export async function readStocks(office: Office): Promise<void> {
  for (const file of await host.chooseFiles()) {
    const text = new TextDecoder().decode(await file.read());
    const taken = office.run('Import stocks', (now) => {
      try {
        const { after, summary } = importStocks(now, text);
        notify({ message: `${file.name}: ${summary}` });
        return after;
      } catch (thrown) {
        throw thrown instanceof InputError ? new InputError(thrown.message, file.name) : thrown;
      }
    });
    if (!taken) return;
  }
}
