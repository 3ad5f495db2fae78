import * as z from 'zod';

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** `z.compile` would also write a second function, for `z.validate`, which takes as long again and is never called. */
function compile(schema: z.ZodType): z.ZodType {
  try {
    return z.withParser(schema, z.core.compileFn(schema));
  } catch (thrown) {
    if (thrown instanceof z.ZodCompileUnsupportedError) return schema;
    throw thrown;
  }
}

/** The same schema, several times as fast once it is made. The window cannot have this, since it forbids eval. */
export function compiledSchema<T>(schema: z.ZodType<T>): z.ZodType<T> {
  if (!compiled.has(schema)) compiled.set(schema, compile(schema));
  return compiled.get(schema) as z.ZodType<T>;
}
