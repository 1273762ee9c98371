import { writeFile } from "node:fs/promises";
import { defineConfig } from "tsup";
import { toJSONSchema } from "zod/mini";
import { pluginBundle } from "../../tsup.base.ts";
import { fileSchema } from "./src/settings-schema.ts";

export default defineConfig({
  ...pluginBundle,
  entry: ["src/server.ts", "src/tui.ts"],
  onSuccess: () => writeFile("dist/schema.json", JSON.stringify(toJSONSchema(fileSchema(), { io: "input" }), null, 2)),
});
