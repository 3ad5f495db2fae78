/** A spreadsheet runs a cell that starts like a formula, so such a cell gets an apostrophe. A number needs none. */
const FORMULA = /^(?!-?\d+(\.\d+)?$)([\t\r]|\s*[=+\-@＝＋－＠])/;
/** Where a semicolon parts the cells, what follows one in a name could pass for a formula too. */
const INNER_FORMULA = /;(?=[\s"]*[=+\-@])/g;

/** Papa Parse is slow to start on each call, and a long ledger's rows are too many to hold at once. */
const ROWS_AT_ONCE = 500;

/** CSV that a spreadsheet opens as it was written. Without the byte order mark, Excel would assume an old code page. */
export async function csvText(rows: Iterable<readonly string[]>): Promise<string> {
  const { default: papa } = await import('papaparse');
  const lines = ['\uFEFF'];
  const waiting: string[][] = [];
  const write = (): unknown => lines.push(papa.unparse(waiting.splice(0), { escapeFormulae: FORMULA }), '\r\n');
  for (const cells of rows) {
    if (waiting.push(cells.map((cell) => cell.replace(INNER_FORMULA, ";'"))) === ROWS_AT_ONCE) write();
  }
  if (waiting.length > 0) write();
  return lines.join('');
}
