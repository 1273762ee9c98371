import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";

const { localeError } = en();

/** Parses with zod. On failure, `problem` names each field, what was expected and what came. */
export function validate<Schema extends z.core.$ZodType>(
  schema: Schema,
  input: unknown,
): { value: z.output<Schema>; problem?: undefined } | { problem: string } {
  const result = z.safeParse(schema, input, { error: localeError, reportInput: true });
  if (result.success) return { value: result.data };
  const problems = result.error.issues.map(({ path, message, input: got, code }) => {
    const came = got === undefined || code === "unrecognized_keys" ? "" : ` (got ${JSON.stringify(got).slice(0, 80)})`;
    return `${path.length ? `${path.join(".")}: ` : ""}${message}${came}`;
  });
  return { problem: problems.join("; ") };
}
