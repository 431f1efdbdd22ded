import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

type FormProps = Omit<ComponentProps<"form">, "onSubmit"> & {
  /** Called once the browser's own checks pass. `text` reads a control by its name. */
  onSubmit: (text: (name: string) => string, data: FormData) => void;
};

export function Form({ onSubmit, className, ...rest }: FormProps): ReactNode {
  return (
    <form
      // Were it sent before the scripts arrive, a GET would put a password in the address.
      method="post"
      className={clsx("flex flex-col gap-4", className)}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? ""), data);
      }}
      {...rest}
    />
  );
}
