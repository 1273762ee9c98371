export { type Channel, defineChannel } from "./definition.ts";
export { type Emitter, type Handlers, serveChannel } from "./serve.ts";
