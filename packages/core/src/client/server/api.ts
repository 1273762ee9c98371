import type { Catalog } from "../catalog.ts";
import type { TurnPlan } from "../turn-plan.ts";

/** The server's routes for one folder, the same on both hosts. */
export interface Api {
  catalog(): Promise<Catalog>;
  /** Creates the plan's session, or readies the one that it resumes, with the rules of this turn. */
  open(plan: TurnPlan): Promise<string>;
  prompt(sessionId: string, plan: TurnPlan): Promise<unknown>;
  /** Approves once, or refuses if given a message for the model. */
  answer(sessionId: string, askId: string, refusal?: string): Promise<unknown>;
  abort(sessionId: string): Promise<unknown>;
  /** Takes the read-only rules off, so that the thread can go on in the TUI or through `run`. */
  unlock(sessionId: string, plan: TurnPlan): Promise<unknown>;
  importSession?(session: object): Promise<unknown>;
  cancelForm?(sessionId: string, formId: string, message: string): Promise<unknown>;
  /** Which of these commands still run. */
  runningShells?(shellIds: string[]): Promise<string[]>;
}
