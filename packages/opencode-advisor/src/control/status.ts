import type { Resolved } from "opencode-plugin-core/config";
import { findModel, type Host, type ModelInfo } from "opencode-plugin-core/plugin";
import type { Cooldowns } from "../consult/cooldowns.ts";
import { dollars, NO_USAGE, readAccount, rootOf } from "../ledger.ts";
import { obstacle } from "../settings.ts";
import { modelsOf, type Settings } from "../settings-schema.ts";

export async function describeStatus(
  host: Host,
  { values, sources, warnings }: Resolved<Settings>,
  cooldowns: Cooldowns,
  sessionId: string | undefined,
): Promise<string> {
  const available = await host.models();
  const { calls, usage } = sessionId
    ? readAccount(await rootOf(host.sessions, sessionId))
    : { calls: [], usage: NO_USAGE };
  const costLimit = values.maxCostPerSession === undefined ? "" : ` of ${dollars(values.maxCostPerSession)}`;
  const models = modelsOf(values).map((model, index) => {
    const failure = cooldowns.reason(model);
    const note = problemWith(model, available) ?? (failure && `skipped for now: ${failure}`);
    return `  ${index + 1}. ${model}${note ? ` (${note})` : ""}`;
  });
  const settings = (Object.keys(values) as (keyof Settings)[]).flatMap((key) =>
    key === "advisorModels" ? [] : `  ${key.padEnd(22)}${String(values[key] ?? "none").padEnd(8)}${sources[key].layer}`,
  );
  const files = new Set(Object.values(sources).flatMap(({ layer, file }) => (file ? `${layer}: ${file}` : [])));

  return [
    [obstacle(values) ?? "The advisor is on."],
    models.length ? [`Models (${sources.advisorModels.layer})`, ...models] : [],
    [
      "This session",
      `  ${calls.length} of ${values.maxCallsPerSession} calls, ${dollars(usage.cost)}${costLimit}`,
      `  ${usage.inputTokens} tokens in, ${usage.outputTokens} out`,
    ],
    ["Settings", ...settings],
    [...files, ...warnings],
  ]
    .flatMap((lines) => lines.join("\n") || [])
    .join("\n\n");
}

function problemWith(model: string, available: ModelInfo[]): string | undefined {
  try {
    findModel(model, available);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
