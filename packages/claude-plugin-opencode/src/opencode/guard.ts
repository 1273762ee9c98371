export { guard as default } from "opencode-plugin-core/client";
