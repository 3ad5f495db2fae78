import { basename, dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';

/** Windows' shells leave `entries\*.hgs` to the program. As elsewhere, a pattern that matches nothing stays as it is. */
export function withWildcardsExpanded(args: readonly string[]): string[] {
  return args.flatMap((arg) => {
    const [cwd, name] = [dirname(arg), basename(arg)];
    if (!/[*?]/.test(name)) return arg;
    const pattern = name.replace(/[^\w*?]/g, '\\$&');
    const found = globSync(pattern, { cwd, deep: 1, caseSensitiveMatch: false, expandDirectories: false });
    return found.length > 0 ? found.sort().map((each) => join(cwd, each)) : arg;
  });
}
