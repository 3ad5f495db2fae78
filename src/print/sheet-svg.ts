import { uniq } from 'es-toolkit';
import { flow, padded, stack, type Block } from '../drawing/blocks';
import { PALETTES } from '../drawing/palette';
import { PANEL_GAP, printArea, SLACK } from '../drawing/paper';
import { rect, type Shape } from '../drawing/shapes';
import { toSvg } from '../drawing/svg';
import { hullsOf } from '../fleet/evaluate';
import { loadSheets } from '../games/registry';
import type { PrintChoices } from './choices';
import { facesOf, type Face, type LoadFont } from './fonts';
import type { ShipList } from './list';
import { includedParts } from './parts';

/** Chromium draws a picture once the first font of each text is ready, and leaves out lines that need a later one. */
const AWAIT_JAPANESE = `<text y="-99" font-family="'Noto Sans JP'" aria-hidden="true">・</text>`;

function base64(bytes: Uint8Array): string {
  const step = 0x8000;
  let binary = '';
  for (let at = 0; at < bytes.length; at += step) binary += String.fromCharCode(...bytes.subarray(at, at + step));
  return btoa(binary);
}

function facesIn(shape: Shape): Face[] {
  if (shape.kind === 'group') return uniq(shape.shapes.flatMap(facesIn));
  return shape.kind === 'text' ? facesOf(shape) : [];
}

async function fontFace(face: Face, loadFont: LoadFont): Promise<string> {
  const family = face === 'japanese' ? 'Noto Sans JP' : 'Roboto Condensed';
  const source = `url(data:font/ttf;base64,${base64(await loadFont(face))})`;
  return `@font-face{font-family:'${family}';font-weight:${face === 'bold' ? 700 : 400};src:${source}}`;
}

async function sheetsOf(list: ShipList, choices: PrintChoices): Promise<Block> {
  const sheets = await loadSheets(list.game.id);
  const area = printArea(choices.paper, sheets.orientation, choices.margins);
  const included = includedParts(list.kind, sheets, choices);
  const panels = hullsOf(list.rows).flatMap((ship) => {
    const all = sheets.draw(ship, { area, concealed: list.concealed });
    const chosen = all.filter((panel) => included.has(panel.section));
    return chosen.length > 0 ? chosen : all;
  });
  return flow(panels, area.width + SLACK, PANEL_GAP);
}

/** The ships' sheets as one picture, which carries its own fonts. */
export async function sheetSvg(lists: readonly ShipList[], choices: PrintChoices, loadFont: LoadFont): Promise<string> {
  const drawings = await Promise.all(lists.map((list) => sheetsOf(list, choices)));
  const { width, height, shapes } = padded(stack(drawings, PANEL_GAP), PANEL_GAP);
  const paper = rect(0, 0, width, height, { fill: 'white', stroke: 'none' });
  const faces = uniq(shapes.flatMap(facesIn));
  const fonts = await Promise.all(faces.map((face) => fontFace(face, loadFont)));
  const style = `<style>${fonts.join('')}text{font-kerning:none;font-variant-ligatures:none}</style>`;
  const prologue = faces.includes('japanese') ? style + AWAIT_JAPANESE : style;
  return toSvg({ width, height, shapes: [paper, ...shapes] }, PALETTES[choices.ink], prologue);
}
