export { catalogFromCommands, importSession, readVersion } from "./run/commands.ts";
export { runRoute } from "./run/run-turn.ts";
export { startServer } from "./server/start-server.ts";
