/** Imported on demand, so that a warm job loads none of the code that starts processes. */
export { importSession, readVersion } from "opencode-plugin-core/client";
export { coldBackend } from "./cold-backend.ts";
