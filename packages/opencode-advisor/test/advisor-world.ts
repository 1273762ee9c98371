import { packageDir, writeFiles } from "testkit";
import { useServer, useWorld } from "testkit/vitest";

/** A server with the plugin, and an executor that calls the advisor as the test says. */
export function useAdvisor(host, options = {}) {
  const world = useWorld(host, { plugins: [packageDir("opencode-advisor")], ...options });
  const server = useServer(world);
  const advisorRequests = () => world.model.requests.filter(({ model }) => model !== "fast");
  return {
    world,
    server,
    advisorRequests,
    configure: (settings) =>
      writeFiles(world.configDir, {
        "oc-advisor.json": typeof settings === "string" ? settings : JSON.stringify(settings),
      }),
    /** One turn in which the executor asks the questions at once. Gives the results that it then sees. */
    async consult(session, questions, advisor = () => ({ text: "Use a queue." }), prompt = "Fix the importer") {
      const calls = [questions].flat().map((question) => ({
        name: "ask_advisor",
        args: typeof question === "string" ? { question } : question,
      }));
      world.model.script((request) => {
        if (request.model !== "fast") return advisor(request);
        return request.last.role === "tool" ? { text: "Done" } : { calls };
      });
      await session.ask(prompt);
      return world.model.requests.findLast(({ model }) => model === "fast").results;
    },
  };
}
