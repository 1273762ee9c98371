const DEFAULT_TAG = /^(?:linux|unix|amd64|gc|cgo|go1\.\d+)$/;
const OTHER_PLATFORM =
  /_(?:aix|android|darwin|dragonfly|freebsd|illumos|ios|js|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|386|arm|arm64|loong64|mips\w*|ppc64(?:le)?|riscv64|s390x|wasm)(?:_amd64)?(?:_test)?\.go$/;

/** Whether a plain build for Linux on amd64 takes this file. */
export function isBuiltByDefault(path: string, header: string): boolean {
  const tokens = /^\/\/go:build (.*)/m.exec(header)?.[1]?.match(/[\w.]+|&&|\|\||[!()]/g) ?? [];
  const take = (token: string) => tokens[0] === token && !!tokens.shift();
  const joined = (operator: string, operand: () => boolean) => {
    const results = [operand()];
    while (take(operator)) results.push(operand());
    return results;
  };
  const either = (): boolean => joined("||", () => joined("&&", term).every(Boolean)).some(Boolean);
  const term = (): boolean => {
    if (take("!")) return !term();
    if (!take("(")) return DEFAULT_TAG.test(tokens.shift() ?? "");
    const inner = either();
    take(")");
    return inner;
  };
  return !OTHER_PLATFORM.test(path) && (!tokens.length || either());
}
