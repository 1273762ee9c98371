import type { Catalog } from "./catalog.ts";
import type { Launch } from "./launch.ts";
import { catalogFromCommands } from "./run/commands.ts";
import { startServer } from "./server/start-server.ts";

/** The catalog without a warm server. Each of v2's commands would start a private one, so there one serves for all. */
export async function coldCatalog(launch: Launch, directory: string): Promise<Catalog> {
  const server = launch.major === 2 && (await startServer(launch, directory).catch(() => undefined));
  return server ? server.catalog(directory).finally(server.stop) : catalogFromCommands(launch, directory);
}
