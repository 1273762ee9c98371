import { toV2 } from "../../permission/rules.ts";
import { catalogOfV2, dataOf } from "../decode-catalog.ts";
import { fields, list, string } from "../loose-json.ts";
import { splitModel } from "../turn-plan.ts";
import type { Api } from "./api.ts";
import { type Address, type Call, request } from "./http.ts";

export function apiOfV2(address: Address, directory: string): Api {
  const call: Call = async (method, route, body) => {
    const location = `${route.includes("?") ? "&" : "?"}location[directory]=${encodeURIComponent(directory)}`;
    return dataOf(await request(address, method, `/api${route}${location}`, body));
  };

  return {
    catalog: () => catalogOfV2((route) => call("GET", route)),
    async open({ sessionId, title, agent, variant, readOnly, ...plan }) {
      const permissions = readOnly?.rules.map(toV2) ?? [];
      const parts = plan.model && splitModel(plan.model);
      const model = parts ? { providerID: parts.providerID, id: parts.modelID, variant } : undefined;
      if (!sessionId) {
        return string(
          fields(await call("POST", "/session", { title, agent, model, permissions, location: { directory } })).id,
        );
      }
      await call("PATCH", `/session/${sessionId}`, { permissions });
      if (agent) await call("POST", `/session/${sessionId}/agent`, { agent });
      if (model) await call("POST", `/session/${sessionId}/model`, { model });
      return sessionId;
    },
    prompt: (sessionId, { prompt }) => call("POST", `/session/${sessionId}/prompt`, { text: prompt }),
    answer: (sessionId, askId, message) =>
      call("POST", `/session/${sessionId}/permission/${askId}/reply`, {
        decision: message ? "reject" : "once",
        message,
      }),
    abort: (sessionId) => call("POST", `/session/${sessionId}/interrupt`),
    unlock: (sessionId) => call("PATCH", `/session/${sessionId}`, { permissions: [] }),
    importSession: (session) => call("POST", "/experimental/session/import", { ...session, location: { directory } }),
    cancelForm: (sessionId, formId, message) =>
      call("DELETE", `/session/${sessionId}/form/${formId}?message=${encodeURIComponent(message)}`),
    runningShells: async (shellIds) =>
      list(await call("GET", "/shell"))
        .map((shell) => string(fields(shell).id))
        .filter((id) => shellIds.includes(id)),
  };
}
