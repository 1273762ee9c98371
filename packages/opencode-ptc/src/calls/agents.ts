import { Validator } from "@cfworker/json-schema";
import type { Args, JsonSchema } from "../driver/driver.ts";
import type { Relay } from "../driver/relay.ts";
import { answerAsJson, repairJson } from "../prompts.ts";

/** How the host refuses a subagent in the driver's session, once every hook has let the call pass. */
const PASSED_HOOKS = /^Subagent (depth limit|denied)|^The user has specified a rule/;

type Checked = { value: unknown } | { problem: string };

export async function callAgent(
  relay: Relay,
  name: string,
  [prompt, options]: unknown[],
  signal: AbortSignal,
): Promise<unknown> {
  if (typeof prompt !== "string" || !prompt.trim())
    throw new Error("Expected a prompt: agents.NAME(prompt, { schema }?).");
  const schema = (options as { schema?: JsonSchema } | null | undefined)?.schema;
  const validator = schema && new Validator(schema, "2020-12", false);
  const driver = await relay.driver();
  const args = await passHooks(relay, {
    [driver.subagentTool.agentKey]: name,
    description: prompt
      .trim()
      .replace(/[\s\p{Cc}]+/gu, " ")
      .slice(0, 50),
    prompt: schema ? answerAsJson(prompt, schema) : prompt,
  });

  const { sessionId, text } = await relay.runAgent({ args, signal });
  if (!text.trim()) throw new Error("The agent ended without an answer.");
  if (!validator) return text;
  const first = check(text, validator);
  if ("value" in first) return first.value;
  const repaired = await relay.runAgent({ args: { ...args, prompt: repairJson(first.problem) }, sessionId, signal });
  const second = check(repaired.text, validator);
  if ("value" in second) return second.value;
  throw new Error(`The answer does not fit the schema: ${second.problem} It was: ${repaired.text.slice(0, 500)}`);
}

/** Shows the call to other plugins' hooks, which may block or rewrite it, and gives the arguments that they leave. */
async function passHooks(relay: Relay, args: Args): Promise<Args> {
  const settled = await relay.call((await relay.driver()).subagentTool.name, args);
  if (!("error" in settled)) throw new Error(`A hook answered in the agent's place: ${settled.text}`);
  if (!PASSED_HOOKS.test(settled.error)) throw new Error(settled.error);
  return settled.args;
}

/** Models put JSON in a fence, or after a sentence, however they are asked. */
function check(text: string, validator: Validator): Checked {
  const candidates = [text, /```\w*\s*\n(.*)```/s.exec(text)?.[1], /[[{].*[\]}]/s.exec(text)?.[0]];
  for (const candidate of candidates) {
    let value: unknown;
    try {
      value = JSON.parse(candidate ?? "");
    } catch {
      continue;
    }
    const { valid, errors } = validator.validate(value);
    if (valid) return { value };
    return {
      problem: errors
        .slice(-5)
        .map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`)
        .join(" "),
    };
  }
  return { problem: "It is not JSON." };
}
