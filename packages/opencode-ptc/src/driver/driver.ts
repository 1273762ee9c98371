import type { Host, ModelRef, Rule, ToolCall } from "opencode-plugin-core/plugin";

export type Args = Record<string, unknown>;
export type JsonSchema = Record<string, unknown>;

export interface ToolSpec {
  name: string;
  description: string;
  input: JsonSchema;
}

export interface Described {
  name: string;
  description?: string;
  hidden?: boolean;
}

/** The part of a file or folder that one `read` covered, by the tool's own account. */
export interface Page {
  path: string;
  first: number;
  last: number;
  hasMore: boolean;
  /** Set for a folder. */
  entries?: string[];
}

export interface ToolResult {
  /** The arguments that the tool ran with, after every hook. */
  args: Args;
  /** What a model would have been shown, after every hook. */
  text: string;
  metadata: Record<string, unknown>;
  /** Set for tools that give data, such as those of MCP servers. */
  data?: { value: unknown };
  page?: Page;
  /** All that a command printed, before any hook, where the host may have missed the end of it. */
  printed?: string;
  /** Whether a person had to approve the call. */
  wasApproved?: boolean;
  /** Set when the host cut `text`: the part that it kept, and the file with the whole. */
  cut?: { kept: "head" | "tail"; shown: string; file: string };
}

export type Settled = ToolResult | { args: Args; error: string };

/** A prompt that waits for a person. */
export interface Question {
  sessionId: string;
  requestId: string;
  callId?: string;
}

export type DriverEvent =
  | { type: "settled"; sessionId: string; callId: string; settled: Settled; storedCharacters: number }
  | ({ type: "asked" } & Question)
  | { type: "answered"; sessionId: string; requestId: string; rejected: boolean }
  | { type: "created"; sessionId: string; parentId?: string }
  | { type: "changed"; sessionId: string; files: string[] };

/** The hosts reread a message at each call that it gains, so a lane stays small and a long script uses many. */
export interface LaneRules {
  calls: number;
  characters: number;
  /** The cheaper way to end the child's turn once no call is under way. */
  endsBy: "finish" | "interrupt";
}

export interface AgentTask {
  /** The arguments of the host's subagent tool. */
  args: Args;
  /** The child session of an earlier answer, to continue it. */
  sessionId?: string;
  signal: AbortSignal;
  /** Called before the agent begins. */
  onSession(sessionId: string): void;
}

/**
 * What one script needs from opencode. Tools are called by a stand-in model in a child session with the caller's
 * agent and rules, so the host validates, asks and runs hooks exactly as for any model's call.
 */
export interface Driver {
  /** The tool that starts a subagent, and the argument that names the agent. */
  subagentTool: { name: string; agentKey: string };
  /** What ends a line for the host's `read`. */
  lineBreak: RegExp;
  /** The model that called the script. The stand-ins belong to its provider. */
  callerModel: ModelRef;
  /** Where the child sessions go, and the rules that they carry. */
  child: { parentId: string; rules: Rule[] };
  lanes: LaneRules;
  /** Runs a subagent as a child of the calling session, after the host's depth and permission checks. */
  runAgent(task: AgentTask): Promise<{ sessionId: string; text: string }>;
  /** Refuses a prompt. The hosts would leave it open after its call has been stopped. */
  dismiss(question: Question): Promise<unknown>;
  agents(): Promise<Described[]>;
  skills(): Promise<Described[]>;
  /** The tools among these that give data, with its schema where the host knows it. */
  dataSchemas(names: string[]): Promise<Map<string, JsonSchema>>;
  /** Why a tool is not among those offered, where the cause may lie in the host's version. */
  whyMissing?(name: string, offered: string[]): string | undefined;
  close(): Promise<void>;
}

export interface DriverOptions {
  host: Host;
  call: ToolCall;
  /** The built file that the host loads as the stand-in's SDK. */
  sdkFile: URL;
  /** The script's child sessions, as they come. */
  sessions: ReadonlySet<string>;
  emit(event: DriverEvent): void;
}

/** opencode gives `edit` and `write` to most models, and a patch tool to those whose id has "gpt-". */
export const STAND_INS = { plain: "ptc-driver", patching: "ptc-gpt-driver" } as const;
export type StandInId = (typeof STAND_INS)[keyof typeof STAND_INS];
