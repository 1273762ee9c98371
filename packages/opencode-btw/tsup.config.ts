import { defineConfig } from "tsup";
import { pluginBundle } from "../../tsup.base.ts";

export default defineConfig({ ...pluginBundle, entry: ["src/server.ts", "src/tui.ts"] });
