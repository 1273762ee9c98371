import { type ModelRequest, type Reply, until, type World } from "testkit";

const isSide = (request: ModelRequest) => request.text.includes("This is a side question");

/** Scripts the main and the side model apart. A list of replies is given in order, and its last one repeats. */
export function stage(world: World, scripts) {
  const seen = { main: [] as ModelRequest[], side: [] as ModelRequest[] };
  world.model.script((request) => {
    const who = isSide(request) ? "side" : "main";
    const step = seen[who].push(request) - 1;
    const replies = [scripts[who] ?? { text: `${who} answer` }].flat();
    const reply = replies[Math.min(step, replies.length - 1)];
    return typeof reply === "function" ? reply(request) : reply;
  });
  return { ...seen, mainRequests: (count: number) => until(() => seen.main.length >= count) };
}

/** A reply that the model holds back until `release`. */
export function held(reply: Reply) {
  let release = () => {};
  const promise = new Promise<Reply>((resolve) => {
    release = () => resolve(reply);
  });
  return { reply: () => promise, release };
}

/** Calls of the built-in tools, whose names and arguments differ by host. */
export function calls(host: string) {
  const file = host === "v1" ? "filePath" : "path";
  return {
    read: (path: string) => ({ name: "read", args: { [file]: path } }),
    write: (path: string) => ({ name: "write", args: { [file]: path, content: "changed" } }),
    shell: (command: string) => ({ name: host === "v1" ? "bash" : "shell", args: { command, description: "Run" } }),
  };
}

/** A command that runs until the file `go` appears. */
export const WAIT_FOR_GO = `node -e "fs.writeFileSync('started','');setInterval(()=>fs.existsSync('go')&&process.exit(),20)"`;

export const history = (messages: number, filler = "") =>
  Array.from({ length: messages / 2 }, (_, n) => ({ user: `Request ${n}. ${filler}`, assistant: `Reply ${n}.` }));
