import { breathe } from '../core/breathe';

/** A spreadsheet runs a cell that starts like a formula, so such a cell gets an apostrophe. A number needs none. */
const FORMULA = /^(?!-?\d+(\.\d+)?$)([\t\r]|\s*[=+\-@＝＋－＠])/;
/** Where a semicolon parts the cells, what follows one in a name could pass for a formula too. */
const INNER_FORMULA = /;(?=[\s"]*[=+\-@])/g;

/** CSV that a spreadsheet opens as it was written. Without the byte order mark, Excel would assume an old code page. */
export async function csvText(rows: Iterable<readonly string[]>): Promise<string> {
  const { default: papa } = await import('papaparse');
  const lines = ['\uFEFF'];
  for (const cells of rows) {
    const guarded = cells.map((cell) => cell.replace(INNER_FORMULA, ";'"));
    lines.push(papa.unparse([guarded], { escapeFormulae: FORMULA }), '\r\n');
    await breathe();
  }
  return lines.join('');
}
