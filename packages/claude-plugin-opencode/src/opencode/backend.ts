import type { Catalog, Launch, Route, TurnPlan } from "opencode-plugin-core/client";

/** One installation of opencode, as seen from one folder. */
export interface Site {
  launch: Launch;
  directory: string;
  /** Equal for two sites only if one server can serve both. */
  fingerprint: string;
  /** Where servers' records and cached answers are kept. */
  folder: string;
}

/** A way to reach opencode: the warm server, or a process for each request. */
export interface Backend {
  /** With `fresh`, never from a cache. */
  catalog(fresh: boolean): Promise<Catalog>;
  route(plan: TurnPlan): Route;
  importSession(session: object): Promise<void>;
  close(): void;
}
