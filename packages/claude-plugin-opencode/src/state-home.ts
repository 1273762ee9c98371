import envPaths from "env-paths";

/** The folder for everything that this plugin stores. Whoever creates a folder in it makes it owner-only. */
export function stateHome(): string {
  const { log, data } = envPaths("opencode-companion", { suffix: "" });
  // On Linux `log` is the XDG state folder. Elsewhere it is one that cleaners empty, and unapplied work lives here.
  return process.platform === "linux" ? log : data;
}
