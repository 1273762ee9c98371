import envPaths from "env-paths";

export const cacheFolder = (): string =>
  process.env.CODEMAP_CACHE_DIR || envPaths("opencode-codemapper", { suffix: "" }).cache;
