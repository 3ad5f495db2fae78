import type * as z from 'zod';
import { InputError } from './input-error';

let prepare = <T>(schema: z.ZodType<T>): z.ZodType<T> => schema;

/** From now on each schema is passed through this first, so that a host that may compile them can. */
export function prepareSchemasWith(preparer: typeof prepare): void {
  prepare = preparer;
}

/** The data as the schema defines it, or an InputError that names the first place where it is not. */
export function validate<T>(schema: z.ZodType<T>, data: unknown, within: PropertyKey[] = []): T {
  const result = prepare(schema).safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = [...within, ...(issue?.path ?? [])]
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
    .join('')
    .replace(/^\./, '');
  throw new InputError(issue?.message ?? 'Invalid value', place && `at ${place}`);
}
