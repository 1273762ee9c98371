export { coldCatalog } from "./cold-catalog.ts";
export { importSession, readVersion } from "./run/commands.ts";
export { runRoute } from "./run/run-turn.ts";
export { startServer } from "./server/start-server.ts";
