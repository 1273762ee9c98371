import { catalogOfV1 } from "../decode-catalog.ts";
import { fields, list, string } from "../loose-json.ts";
import { UNATTENDED_V1 } from "../read-only.ts";
import { splitModel, type TurnPlan } from "../turn-plan.ts";
import type { Api } from "./api.ts";
import { type Address, type Call, request } from "./http.ts";

/** PATCH can only append to a session's rules. The `tools` of a prompt replace them, and nothing else does. */
const RESET_RULES = { tools: Object.fromEntries(UNATTENDED_V1.map(({ permission }) => [permission, false])) };

export function apiOfV1(address: Address, directory: string, env: NodeJS.ProcessEnv): Api {
  const call: Call = (method, route, body) =>
    request(address, method, `${route}?directory=${encodeURIComponent(directory)}`, body);
  const speaker = ({ agent, model, variant }: TurnPlan): object => ({
    agent,
    variant,
    model: model && splitModel(model),
  });

  return {
    async catalog() {
      const [providers, agents, config] = await Promise.all(
        ["/config/providers", "/agent", "/config"].map((route) => call("GET", route)),
      );
      const models = list(fields(providers).providers).flatMap((one) => Object.values(fields(fields(one).models)));
      return catalogOfV1(models.map(fields), list(agents).map(fields), fields(config), env);
    },
    async open({ sessionId, title, readOnly }) {
      const permission = readOnly?.rules ?? UNATTENDED_V1;
      if (!sessionId) return string(fields(await call("POST", "/session", { title, permission })).id);
      await (readOnly ? call("PATCH", `/session/${sessionId}`, { permission }) : call("GET", `/session/${sessionId}`));
      return sessionId;
    },
    prompt: (sessionId, plan) =>
      call("POST", `/session/${sessionId}/prompt_async`, {
        ...speaker(plan),
        ...(plan.sessionId && !plan.readOnly && RESET_RULES),
        parts: [{ type: "text", text: plan.prompt }],
      }),
    answer: (_sessionId, askId, message) =>
      call("POST", `/permission/${askId}/reply`, { reply: message ? "reject" : "once", message }),
    abort: (sessionId) => call("POST", `/session/${sessionId}/abort`),
    async unlock(sessionId, plan) {
      const messages = `/session/${sessionId}/message`;
      const empty = await call("POST", messages, { ...speaker(plan), ...RESET_RULES, noReply: true, parts: [] });
      await call("DELETE", `${messages}/${fields(fields(empty).info).id}`);
    },
  };
}
