import type { Dimension } from "../frameworks";
import { type Form, itemsOf } from "./form";

/** How many of a form's items are tagged with a dimension, or with a keyword that counts towards it. */
export function countItemsOn(form: Form, { id, weights }: Dimension): number {
  return itemsOf(form).filter(
    (item) => "tags" in item && item.tags?.some(({ keyword }) => keyword === id || Object.hasOwn(weights, keyword)),
  ).length;
}
