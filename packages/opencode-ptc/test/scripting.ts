import { fileURLToPath } from "node:url";
import { packageDir } from "testkit";

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const PLUGIN = packageDir("opencode-ptc");

/** Scripts the model to make one call. Requests that are not the calling session's go to `others`. */
export function scriptCall(world, name, args, others = () => ({ text: "unexpected" })) {
  const turn = { prompt: `Go ${Math.random()}`, result: undefined };
  world.model.script((request) => {
    if (!request.text.includes(turn.prompt)) return others(request);
    if (!request.results.length) return { calls: [{ name, args }] };
    turn.result = toolText(request.results[0]);
    return { text: "Finished." };
  });
  return turn;
}

/** v2 hands a failed call to the model as JSON. */
function toolText(result) {
  return result.startsWith('{"error":{') ? JSON.parse(result).error.message : result;
}

/** Resolves with what the model is told of its call. */
export async function callTool(world, session, name, args, others) {
  const turn = scriptCall(world, name, args, others);
  await session.ask(turn.prompt);
  return turn.result;
}

/** The value at the top of a report. */
export function returned(report) {
  try {
    return JSON.parse(report.split("\n\n")[0]);
  } catch {
    throw new Error(`The script did not return JSON:\n${report}`);
  }
}
