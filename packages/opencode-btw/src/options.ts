import * as z from "zod/mini";
import { DEFAULT_COMMAND } from "./names.ts";

const count = z.int().check(z.positive());
const command = z.pipe(
  z.string().check(z.trim(), z.regex(/^\/?[\w.:-]+$/)),
  z.transform((name) => name.replace("/", "")),
);

export const optionsSchema = z.strictObject({
  command: z.optional(command),
  model: z.optional(z.string()),
  contextMessages: z.optional(z.int().check(z.nonnegative())),
  maxSteps: z._default(count, 8),
  keepThreads: z._default(count, 50),
});
export type Options = z.output<typeof optionsSchema>;

/** A bad name leaves the default in place, so that there is a command to report it. */
export function commandName(options: Record<string, unknown>): string {
  return command.safeParse(options.command).data ?? DEFAULT_COMMAND;
}
