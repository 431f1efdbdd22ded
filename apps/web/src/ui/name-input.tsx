import type { ComponentProps, ReactNode } from "react";
import { Input } from "./field";

/** A name or an id: required, and more than spaces. */
export function NameInput(props: ComponentProps<"input">): ReactNode {
  return <Input required maxLength={200} pattern=".*\S.*" autoComplete="off" {...props} />;
}
