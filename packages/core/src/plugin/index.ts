export { isInside, type ReadRules, readFilter } from "../permission/read-access.ts";
export * from "../permission/rules.ts";
export * from "./channel/index.ts";
export { definePlugin, type PluginDefinition, type PluginModule } from "./define-plugin.ts";
export type { Host, Native, OutputLimit } from "./host.ts";
export { findModel, formatModel, type ModelInfo, type ModelRef } from "./model.ts";
export type { Answer, Child, Message, Part, RunOptions, SessionInfo, Sessions, Usage } from "./sessions.ts";
export type { ToolCall, ToolDefinition } from "./tool.ts";
export { printable } from "./tui/printable.ts";
