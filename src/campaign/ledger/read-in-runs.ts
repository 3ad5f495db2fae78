import { freeze } from 'immer';
import { breathe } from '../../core/breathe';
import { InputError } from '../../core/input-error';
import { validate } from '../../core/validate';
import { entrySchema, type CampaignDocument } from '../schema';
import { auditOfLedger } from './audit';
import type { LedgerEntry } from './entry';

type Check = (data: unknown, index: number) => LedgerEntry;

const bySchema: Check = (data, index) => validate(entrySchema, data, ['ledger', index]);

/** Checks and adds up a long ledger as the schema does, but a run of entries at a time, so that nothing waits for it. */
export async function withLedger(
  head: CampaignDocument,
  runs: Iterable<unknown[]>,
  check = bySchema,
): Promise<CampaignDocument> {
  const campaign: CampaignDocument = { ...head, ledger: [] };
  const { ledger } = campaign;
  for (const run of runs) {
    const from = ledger.length;
    // Freezing is otherwise done all at once, when the campaign is opened for editing.
    for (const data of run) ledger.push(freeze(check(data, ledger.length), true));
    await breathe();
    const fault = auditOfLedger(campaign, from);
    if (fault) throw new InputError(fault.message, fault.path.slice(0, 2));
    await breathe();
  }
  return campaign;
}
