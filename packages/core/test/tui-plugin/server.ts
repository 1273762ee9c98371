import path from "node:path";
import { definePlugin, serveChannel } from "../../src/plugin/index.ts";
import { channel } from "./channel.ts";

export default definePlugin({
  id: "contract",
  async setup(host) {
    const project = await serveChannel(host, channel, {
      where: ({ text }) => `${path.basename(host.directory)} got ${text}`,
      fail() {
        throw new Error("The handler failed");
      },
      count({ to, everyone }, caller) {
        for (let n = 1; n <= to; n++) (everyone ? project : caller).emit("counted", { n, last: n === to });
      },
    });
  },
});
