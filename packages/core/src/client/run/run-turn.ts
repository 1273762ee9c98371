import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Rule } from "../../permission/rules.ts";
import type { Emit, TurnEvent } from "../events.ts";
import { isAnswered } from "../fold.ts";
import { REPORT_PREFIX } from "../guard/settings.ts";
import type { Launch } from "../launch.ts";
import { parseJson } from "../loose-json.ts";
import type { Additions } from "../process/host-env.ts";
import { startOpencode } from "../process/start-opencode.ts";
import { readLines } from "../read-lines.ts";
import type { Route } from "../supervise.ts";
import type { TurnPlan } from "../turn-plan.ts";
import { decodeLine } from "./decode-line.ts";

const READ_ONLY_AGENT = "companion-read-only";
/** How long opencode may stay after its answer or its error. */
const LINGER_MS = 3000;
const LOCKED = /database is locked|SQLITE_BUSY/;
const LOCKED_ATTEMPTS = 5;

/** The turn as one `opencode run`. Many that start together can find the database locked; those start again. */
export function runRoute(launch: Launch, plan: TurnPlan): Route {
  return async (emit, stop, progress) => {
    for (let attempt = 1; ; attempt++) {
      const ending = await runOnce(launch, plan)(emit, stop, progress);
      if (progress.sessionId || !LOCKED.test(ending) || attempt === LOCKED_ATTEMPTS) return ending;
      await sleep(Math.random() * 500 * attempt, undefined, { signal: stop });
    }
  };
}

function runOnce(launch: Launch, plan: TurnPlan): Route {
  return async (emit, stop, progress) => {
    const { child, exit, end, endAll } = startOpencode(
      launch,
      plan.directory,
      runArgs(launch, plan),
      additions(launch, plan),
    );
    stop.addEventListener("abort", endAll);
    child.stdin.end(plan.prompt);
    let linger: NodeJS.Timeout | undefined;
    readLines(child.stdout, (line) => {
      for (const event of decodeLine(line)) emit(event);
      clearTimeout(linger);
      const mayRecover = progress.retry || progress.error?.kind === "overflow";
      if (!mayRecover && (progress.error || isAnswered(progress))) linger = setTimeout(end, LINGER_MS);
    });
    const finishes: TurnEvent[] = [];
    readStderr(child.stderr, (event) => {
      if (event.type === "step-finish") return void finishes.push(event);
      if (event.type === "retry") clearTimeout(linger);
      emit(event);
    });
    const { summary } = await exit;
    // v2 may exit before it has printed the end of its last step.
    for (const finish of finishes.slice(progress.steps)) emit(finish);
    clearTimeout(linger);
    stop.removeEventListener("abort", endAll);
    return `Before it had answered, opencode ${summary}`;
  };
}

function runArgs({ major }: Launch, plan: TurnPlan): string[] {
  const { directory, model, variant, sessionId } = plan;
  const flags = {
    format: "json",
    agent: plan.readOnly ? READ_ONLY_AGENT : plan.agent,
    ...(sessionId ? { session: sessionId } : { title: plan.title }),
    ...(major === 1 ? { dir: directory, model, variant } : { model: model && variant ? `${model}#${variant}` : model }),
  };
  return [
    "run",
    ...(major === 2 ? ["--standalone"] : []),
    ...(plan.auto ? ["--auto"] : []),
    // An argument that starts with a dash would be read as a flag.
    ...Object.entries(flags).flatMap(([name, value]) => (value ? [`--${name}`, value.replace(/^-/, " -")] : [])),
  ];
}

/** `run` cannot give a session rules, so a read-only turn has an agent of its own. */
function additions({ major }: Launch, { readOnly }: TurnPlan): Additions {
  const agent = readOnly && { mode: "primary", prompt: readOnly.agentPrompt, permission: asConfig(readOnly.rules) };
  return {
    // v2 runs plugins in a child process, whose stderr it drops unless logs are printed.
    env: major === 2 ? { OPENCODE_PRINT_LOGS: "1", OPENCODE_LOG_LEVEL: "ERROR" } : {},
    agents: agent && { [READ_ONLY_AGENT]: agent },
    guard: { report: true, rules: readOnly?.rules },
  };
}

/** In a config the order of keys is the order of rules, so a repeated pattern moves to the end. */
function asConfig(rules: Rule[]): Record<string, unknown> {
  const config: Record<string, Record<string, string>> = {};
  for (const { permission, pattern, action } of rules) {
    const { [pattern]: _earlier, ...others } = config[permission] ?? {};
    config[permission] = { ...others, [pattern]: action };
  }
  // v1's schema takes no patterns for this one.
  return { ...config, doom_loop: config.doom_loop?.["*"] };
}

/** What stdout lacks: the guard's reports, and opencode's notice of each refusal, which may span lines. */
function readStderr(stderr: Readable, emit: Emit): void {
  let notice = "";
  readLines(stderr, (line) => {
    const report = line.startsWith(REPORT_PREFIX) && parseJson(line.slice(REPORT_PREFIX.length));
    if (report) return emit(report as TurnEvent);
    if (notice || line.includes("permission requested: ")) notice += `${line}\n`;
    if (!line.trimEnd().endsWith("); auto-rejecting")) return;
    const [, permission, target = ""] = /permission requested: (\S+) \((.*)\); auto-rejecting/s.exec(notice) ?? [];
    if (permission) emit({ type: "refused", refusal: { permission, targets: [target] } });
    notice = "";
  });
}
