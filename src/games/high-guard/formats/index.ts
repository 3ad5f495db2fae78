import type { Format } from '../../format-contract';
import type { HighGuard } from '../schema';
import { USP } from './usp-pattern';

/** An optional version line, then a record that starts with five quoted names and a tech level. */
const SHIP_FILE = /^\s*(\d{5}[ \t]*[\r\n]\s*)?("[^\r\n]{0,600}?",){1,2}"[^\r\n]*",\d+,\d/;
/** Two quoted names, three figures (which decimal commas would make five) and five zeros. */
const SQUADRON_FILE = /^\s*"[^"\r\n]*","[^"\r\n]*"(,[\d.]+){3,5}(,0){5}[ \t]*([\r\n]|$)/;
const OPENING = 2_000;

const formats: Format<HighGuard>[] = [
  {
    id: 'tcs',
    name: 'High Guard Shipyard squadron',
    extensions: ['tcs'],
    recognises: ({ text, name }) =>
      SQUADRON_FILE.test(text.slice(0, OPENING)) ||
      (/\.tcs(\.txt)?$/i.test(name) && !SHIP_FILE.test(text.slice(0, OPENING))),
    read: async (source) => (await import('./tcs')).readTcs(source),
  },
  {
    id: 'hgs',
    name: 'High Guard Shipyard ship',
    extensions: ['hgs', 'hgs.txt'],
    recognises: ({ text, name }) =>
      SHIP_FILE.test(text.slice(0, OPENING)) || (/\.hgs(\.txt)?$/i.test(name) && !USP.test(text)),
    read: async (source) => {
      const { design, notes } = (await import('./hgs')).readHgs(source);
      return { designs: [design], fleets: [], notes };
    },
  },
  {
    id: 'usp',
    name: 'High Guard USP block',
    extensions: ['txt'],
    recognises: ({ text, json }) => json === undefined && USP.test(text),
    read: async ({ text }) => (await import('./usp')).readUsp(text),
  },
];

export default formats;
