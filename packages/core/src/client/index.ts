export { type Agent, type Catalog, type Choice, chooseAgent, type Model, resolveChoice } from "./catalog.ts";
export type { Emit, Refusal, Retry, Tokens, ToolCall, TurnError, TurnEvent } from "./events.ts";
export { type Binary, findOpencode } from "./find-opencode.ts";
export { createFold, type Fold, isAnswered, type TurnProgress, type TurnResult } from "./fold.ts";
export { guard } from "./guard/guard.ts";
export type { Launch } from "./launch.ts";
export { type Fields, fields, list, parseJson, string } from "./loose-json.ts";
export { nearest } from "./nearest.ts";
export { messageOf, OpencodeError } from "./opencode-error.ts";
export { endOrphans, OWNER_VARIABLE } from "./process/process-tree.ts";
export { readLines } from "./read-lines.ts";
export { readableFiles, UNATTENDED_V1 } from "./read-only.ts";
export type { Server } from "./server/start-server.ts";
export { type Route, supervise } from "./supervise.ts";
export { plainPlan, planTurn, splitModel, type TurnPlan } from "./turn-plan.ts";
export type { TurnRequest } from "./turn-request.ts";

export const loadConfigSyntax = (): Promise<typeof import("./config-syntax.ts")> => import("./config-syntax.ts");

/** What starts opencode. It loads on demand, because a caller of a warm server needs none of it. */
export const loadStarters = (): Promise<typeof import("./starters.ts")> => import("./starters.ts");
