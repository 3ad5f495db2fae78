import type { LoadItem } from '../../schema';

export interface Role {
  name: string;
  /** What it carries, as one and as many. Absent where it flies bare. */
  payload?: [one: string, many: string];
  /** The load that has so many of them. */
  load(count: number, x: boolean): LoadItem[];
}

const times = (count: number, item: LoadItem): LoadItem[] => Array<LoadItem>(count).fill(item);

export const ROLES = {
  strike: { name: 'Fast strike', load: () => [] },
  armored: {
    name: 'Armored',
    payload: ['armor pack', 'armor packs'],
    load: (count, x) => times(count, { kind: x ? 'x-armor' : 'armor' }),
  },
  ew: { name: 'EW', payload: ['ECM pack', 'ECM packs'], load: (count) => times(count, { kind: 'ew', mode: 'ecm' }) },
  'scatter-pack': {
    name: 'Scatter-pack',
    payload: ['drone', 'drones'],
    load: (count, x) => times(count, { kind: 'drone', drone: { type: x ? 'VII' : 'I' } }),
  },
  starburst: {
    name: 'Starburst',
    payload: ['ADD round', 'ADD rounds'],
    load: (count) => (count > 0 ? [...times(count, { kind: 'add' }), { kind: 'targeting' }] : []),
  },
} satisfies Record<string, Role>;
