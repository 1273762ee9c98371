import type { TurnEvent } from "./events.ts";
import type { TurnProgress } from "./fold.ts";

export interface TurnRequest {
  /** Absolute path of the folder that opencode works in. */
  directory: string;
  prompt: string;
  /** `provider/model`; opencode's default if left out. */
  model?: string;
  variant?: string;
  agent?: string;
  /** The session to continue. */
  sessionId?: string;
  /** Title of a new session. The prompt's first line if left out; never a model call. */
  title?: string;
  /** Only tools that read, whatever the config allows. Holds for this turn alone. */
  readOnly?: boolean;
  /** Approve what opencode would ask a person for. A deny still holds. */
  auto?: boolean;
  /** Replaces both stall windows. */
  timeoutMs?: number;
  signal?: AbortSignal;
  onEvent?: (event: TurnEvent, progress: TurnProgress) => void;
}
