import * as z from 'zod';
import { chiefIssue } from '../core/validate';

/**
 * A game's part or, if its kind is none of `kinds`, a later version's, which is kept whole. Of that, only the keys in
 * `shape` are checked. Each of `kinds` is a pattern for a whole kind.
 */
export function orUnknownPart<Known extends z.ZodType, Shape extends z.ZodRawShape & { kind: z.ZodString }>(
  known: Known,
  kinds: readonly string[],
  shape: Shape,
): z.ZodUnion<readonly [Known, z.ZodObject<Shape, z.core.$loose>]> {
  const kind = shape.kind.regex(new RegExp(`^(?!(${kinds.join('|')})$)`), { abort: true });
  const unknown = z.looseObject({ ...shape, kind }) as z.ZodObject<Shape, z.core.$loose>;
  return z.union([known, unknown], {
    error: ({ errors }) => {
      const [asKnown = [], asUnknown = []] = errors as z.core.$ZodIssue[][];
      const issue = chiefIssue(asUnknown.some(({ path }) => path[0] === 'kind') ? asKnown : asUnknown);
      return issue && [...issue.path, issue.message].join(': ');
    },
  });
}
