import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { extractText, getDocumentProxy } from 'unpdf';
import { PALETTES } from '../../src/drawing/palette';
import { loadSheets } from '../../src/games/registry';
import { defaultChoices } from '../../src/print/choices';
import { FACES } from '../../src/print/fonts';
import { partsFor } from '../../src/print/parts';
import { renderPdf } from '../../src/print/pdf/render';

export function loadFont(face) {
  const family = face === 'japanese' ? 'noto-sans-jp' : 'roboto-condensed';
  const file = `@expo-google-fonts/${family}/${FACES[face].split('_')[1]}/${FACES[face]}.ttf`;
  return readFile(createRequire(import.meta.url).resolve(file));
}

export const choicesWith = (changes = {}) => ({ ...defaultChoices(), ...changes });

/** Switches on the parts that pass the test, and the others off. */
export async function partsOf(game, wanted = () => true) {
  return Object.fromEntries(partsFor('fleet', await loadSheets(game)).map(({ id }) => [id, wanted(id)]));
}

/** Of a booklet, or of a function that lays one out. */
export const pdfOf = (booklet, options) =>
  renderPdf(typeof booklet === 'function' ? booklet : () => booklet, {
    palette: PALETTES.colour,
    loadFont,
    created: new Date(0),
    ...options,
  });

export const openPdf = (bytes) => getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });

export async function pdfText(bytes) {
  return (await extractText(await openPdf(bytes))).text;
}
