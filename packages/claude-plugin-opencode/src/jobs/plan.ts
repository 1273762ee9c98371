import type { Opencode } from "../opencode/index.ts";
import type { Settings } from "../settings/settings.ts";
import type { Job } from "./job.ts";
import type { JobRequest } from "./request.ts";
import type { Store } from "./store.ts";

export interface PlanContext {
  request: JobRequest;
  store: Store;
  settings: Settings;
  /** The worker closes what this opens. */
  connect(directory: string): Promise<Opencode>;
}

export interface RunContext {
  id: string;
  signal: AbortSignal;
  update(changes: Partial<Job>): void;
}

/** A job that has passed every check that can be made without a model. */
export interface Plan {
  fields: Pick<Job, "title"> & Partial<Job>;
  run(context: RunContext): Promise<Pick<Job, "status"> & Partial<Job>>;
}
