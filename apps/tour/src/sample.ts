const cart = (lastIndex: string): string => `export interface Item {
  price: number;
  quantity: number;
}

export function total(items: Item[]): number {
  let sum = 0;
  for (let i = 0; i ${lastIndex} items.length; i++) {
    sum += items[i].price * items[i].quantity;
  }
  return sum;
}
`;

export const COMMITTED = {
  "src/cart.ts": cart("<"),
  "src/checkout.ts": `import { type Item, total } from "./cart.ts";

export function checkout(items: Item[]): string {
  return \`Pay \${total(items)}\`;
}
`,
  "src/cart.test.ts": `import assert from "node:assert";
import test from "node:test";
import { total } from "./cart.ts";

test("adds up the items", () => {
  assert.equal(total([{ price: 2, quantity: 3 }]), 6);
});
`,
};

/** The loop on line 8 now runs one step past the end. */
export const UNCOMMITTED = { "src/cart.ts": cart("<=") };
