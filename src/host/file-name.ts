import filenamify from 'filenamify/browser';

const LONGEST = 80;
const MARK = / \([\p{L} ’]{1,20}\)(?=\.\w+$)/u;

/** A name that every system takes. A long one keeps its extension, and a mark before that such as "(opponent’s copy)". */
export function safeFileName(name: string): string {
  const [mark = ''] = MARK.exec(name) ?? [];
  const safe = filenamify(name.replace(MARK, ''), { replacement: '-', maxLength: LONGEST - mark.length });
  return safe.replace(/(?=\.\w+$)/, mark);
}
