import type { Chart, Table } from '../../core/report';
import type { Ship } from '../../games/contract';
import type { CampaignDocument } from '../schema';
import { loadSituation } from '../situation';
import { planResupply } from '../supply/resupply';
import { printedCharts } from './history';
import { reportOf } from './report';

interface Printout {
  lines: string[];
  tables: Table[];
  charts: Chart[];
  /** Those in service. Their holders hold what is really aboard. */
  ships: { ship: Ship; damaged: ReadonlySet<string> }[];
}

/** What printing needs of a campaign as it stands today. */
export async function printoutOf(campaign: CampaignDocument): Promise<Printout> {
  const situation = await loadSituation(campaign);
  const serving = [...situation.vessels.values()].filter((vessel) => vessel.status === 'active');
  return {
    ...reportOf(situation, planResupply(situation)),
    charts: await printedCharts(situation),
    ships: serving.map(({ ship, damaged, emptied }) => ({ ship, damaged: new Set([...damaged, ...emptied]) })),
  };
}
