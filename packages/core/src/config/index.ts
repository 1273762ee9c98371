export { type Config, type ConfigSpec, createConfig, type Resolved, type Source } from "./config.ts";
export { opencodeConfigDir } from "./folders.ts";
export { ConfigError } from "./settings-file.ts";
export { validate } from "./validate.ts";
