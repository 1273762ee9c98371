import { randomUUID } from "node:crypto";
import type { TuiPluginApi } from "@opencode-ai/plugin/tui";
import { decodeFrame, encodeFrame, type Outcome, V1_EVENT, type V1Frame } from "../../channel/wire.ts";
import type { Transport } from "../adapter.ts";
import { CALL_TIMEOUT_MS, unreachable } from "../connection.ts";

export function v1Transport(api: TuiPluginApi, channelId: string, directory: Transport["directory"]): Transport {
  const onFrame = (listener: (frame: V1Frame) => void): (() => void) =>
    api.event.on(V1_EVENT, ({ properties }) => {
      const frame = decodeFrame(channelId, properties.command);
      if (frame) listener(frame);
    });

  return {
    directory,
    listen: (listener) => onFrame((frame) => frame.kind === "notice" && listener(frame.notice)),
    call: (call) =>
      new Promise((resolve) => {
        const ticket = randomUUID();
        const settle = (outcome: Outcome): void => {
          stop();
          clearTimeout(timer);
          resolve(outcome);
        };
        const stop = onFrame((frame) => frame.kind === "outcome" && frame.ticket === ticket && settle(frame.outcome));
        const timer = setTimeout(() => settle(unreachable(channelId, "timed out")), CALL_TIMEOUT_MS).unref();
        const body = encodeFrame(channelId, { kind: "call", ticket, call });
        api.client.tui
          .publish({ directory: directory(), body }, { throwOnError: true })
          .catch((error: Error) => settle(unreachable(channelId, error.message)));
      }),
  };
}
