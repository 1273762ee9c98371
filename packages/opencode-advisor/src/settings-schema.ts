import * as z from "zod/mini";

const described = <Schema extends z.ZodMiniType>(text: string, schema: Schema): Schema =>
  schema.check(z.describe(text));
const count = (least: number): z.ZodMiniNumber => z.int().check(z.gte(least));
const seconds = z.number().check(z.positive(), z.lte(86_400));

export const settingsSchema = z.object({
  advisorModels: described(
    "provider/model or provider/model#variant. Later ones answer when earlier ones fail.",
    z._default(z.union([z.array(z.string()), z.string()], "expected a provider/model or a list of them"), []),
  ),
  maxCallsPerSession: described("Consultations for a session and its subagents together.", z._default(count(0), 20)),
  maxCostPerSession: described(
    "Dollars, after which no consultation starts.",
    z.optional(z.number().check(z.nonnegative())),
  ),
  transcriptCharBudget: described("Characters of transcript sent with a question.", z._default(count(0), 20_000)),
  showAdvisorThinking: described("Append the advisor's reasoning to its advice.", z._default(z.boolean(), true)),
  disabled: described("Withdraw the tool.", z._default(z.boolean(), false)),
  injectReminder: described("Mention the tool in the system prompt.", z._default(z.boolean(), false)),
  maxSteps: described("Rounds of reading and searching for one question.", z._default(count(0), 8)),
  silenceSeconds: described("A model that sends nothing for this long has failed.", z._default(seconds, 90)),
  cooldownSeconds: described("How long a model that failed is skipped.", z._default(seconds, 60)),
});

export type Settings = z.output<typeof settingsSchema>;

export const modelsOf = ({ advisorModels }: Settings): string[] => [
  ...new Set([advisorModels].flat().flatMap((model) => model.trim() || [])),
];

/** What oc-advisor.json may hold, for editors. */
export function fileSchema(): z.ZodMiniType {
  return z.looseObject({
    ...settingsSchema.shape,
    advisorModel: described("Short for a list of one model.", z.optional(z.string())),
    version: described("The format of this file.", z.optional(z.literal(1))),
  });
}
