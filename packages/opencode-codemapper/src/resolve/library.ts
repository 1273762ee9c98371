import { Builder } from "../languages/builder.ts";
import { instance, scopeValue, THIS, tuple } from "../languages/expressions.ts";
import { type Expr, type FileFacts, Op } from "../languages/facts.ts";

/**
 * Turns a sketch of a standard library into facts, so that types flow through its collections.
 *
 *     List ArrayList<T>: Iterable<T>       types that are alike, with their parameters and bases
 *       first last = () T                  members that are alike; parentheses make a function
 *       map = ((T) U) List<U>              a capital letter that the type lacks is the function's own parameter
 *     len print = _                        a line that is not indented declares globals; _ is unknown
 *
 * `[A, B]` is a tuple, `A & B` is both, `A | B` either, and `this` is the receiver. The members `@element`, `@index` and `@await` say what a loop,
 * a subscript and `await` yield; `@property` is any
 * member that is not declared, and `@new` is the constructor. A member that is listed twice has overloads.
 */
export function libraryFacts(sketch: string): FileFacts {
  const out = new Builder("", "");
  for (const block of sketch.trim().split(/\n(?=\S)/)) {
    const [head = "", ...members] = block.split("\n");
    if (head.includes(" = ")) {
      declare(out, head, []);
      continue;
    }
    const [, names = "", generics = "", bases = ""] = /^([^<:]+)(?:<(.*?)>)?(?:: (.*))?$/.exec(head) ?? [];
    const own = generics ? generics.split(", ") : [];
    const type = out.open("class", undefined, (scope) => {
      for (const name of own) out.generic(name, null);
      scope.bases = new Notation(out, `${bases}]`, own).list("]");
      for (const line of members) declare(out, line.trim(), own);
    });
    for (const name of names.split(" ")) out.bind(name, scopeValue(type));
  }
  return out.finish("library");
}

function declare(out: Builder, line: string, known: string[]): void {
  const [names = "", type = ""] = line.split(" = ");
  const fresh = new Set(type.match(/\b[A-Z]\b/g)?.filter((letter) => !known.includes(letter)));
  const value = new Notation(out, type, [...fresh]).type();
  for (const name of names.split(" ")) out.bind(name, value);
}

class Notation {
  private readonly tokens: string[];

  constructor(
    private readonly out: Builder,
    text: string,
    private generics: string[],
  ) {
    this.tokens = text.match(/\w+|[^\s,]/g) ?? [];
  }

  type(): Expr {
    const token = this.tokens.shift() ?? "_";
    if (token === "_") return null;
    if (token === "this") return THIS;
    if (token === "[") return tuple(this.list("]"));
    if (token === "(") return this.signature();
    const named = instance(token, this.take("<") ? this.list(">") : []);
    if (this.take("|")) return [Op.Union, named, this.type()];
    return this.take("&") ? [Op.All, named, this.type()] : named;
  }

  list(closer: string): Expr[] {
    const items: Expr[] = [];
    while (this.tokens.length && !this.take(closer)) items.push(this.type());
    return items;
  }

  private signature(): Expr {
    const { out, generics } = this;
    this.generics = [];
    return scopeValue(
      out.open("function", undefined, (scope) => {
        for (const name of generics) out.generic(name, null);
        scope.parameters = this.list(")");
        scope.returns = this.type();
      }),
    );
  }

  private take(token: string): boolean {
    return this.tokens[0] === token && !!this.tokens.shift();
  }
}
