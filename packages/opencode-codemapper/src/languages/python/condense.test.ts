import { expect, test } from "vitest";
import { condense } from "./condense.ts";

test("drops the text of comments and docstrings, and keeps every line", () => {
  expect(condense('def f():  # why\n    """One.\n\n    Two."""\n    if a:\n        g()\n')).toBe(
    'def f():  \n    """\n\n"""\n    if a:\n\tg()\n',
  );
});

test.each(['f("#", g())', 'f"{a["#"]} {g()}"', 'x = f"""\n{g()}\n"""', 'x = \'"""\'\ng()\ny = \'"""\''])(
  "leaves %j as it is",
  (code) => expect(condense(code)).toBe(code),
);
