import { createWorld, type HostName, packageDir, type World, writeFiles } from "testkit";

export const PLUGINS = ["opencode-advisor", "opencode-btw", "opencode-codemapper", "opencode-ptc"].map(packageDir);

/** The advisor has a model, or its tool would not be offered. */
export async function worldWith(host: HostName, plugins: string[]): Promise<World> {
  const world = await createWorld(host, { plugins });
  const settings = { advisorModel: "mock/senior", maxCallsPerSession: 1000 };
  writeFiles(world.configDir, { "oc-advisor.json": JSON.stringify(settings) });
  return world;
}
