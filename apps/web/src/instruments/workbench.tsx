import type { Form } from "@teachline/domain/form/form";
import type { InstrumentKind } from "@teachline/domain/instrument";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useDeferredValue, useState } from "react";
import { useMediaQuery } from "@/browser/use-media-query";
import { Segmented } from "@/ui/segmented";
import { Coverage } from "./coverage";
import { Preview } from "./preview";

type Pane = "items" | "preview" | "coverage" | "checks";
type PaneControl = { wide: boolean; pane: Pane; setPane: (pane: Pane) => void };

/** On a wide screen the items are always there, and the other panes take turns beside them. */
export function usePane(): PaneControl {
  const wide = useMediaQuery("(min-width: 64rem)");
  const [chosen, setPane] = useState<Pane>("items");
  return {
    wide,
    pane: wide && chosen === "items" ? "preview" : chosen,
    setPane: (pane) => (wide && pane === "items") || setPane(pane),
  };
}

type WorkbenchProps = PaneControl & {
  form: Form;
  kind: InstrumentKind;
  language: string;
  /** The item that the preview scrolls to. */
  selected?: string | null;
  /** A draft's. */
  checks?: { label: ReactNode; content: ReactNode };
  children: ReactNode;
};

export function Workbench({
  wide,
  pane,
  setPane,
  kind,
  language,
  selected,
  checks,
  children,
  ...props
}: WorkbenchProps): ReactNode {
  const t = useTranslations("instruments.panes");
  const form = useDeferredValue(props.form);
  const panes: Pane[] = wide ? ["preview", "coverage"] : ["items", "preview", "coverage"];
  const options = panes.map((value): { value: Pane; label: ReactNode } => ({ value, label: t(value) }));
  if (checks) options.push({ value: "checks", label: checks.label });
  const tabs = (
    <Segmented label={t("label")} testId="pane" className="*:px-2" options={options} value={pane} onChange={setPane} />
  );

  return (
    <div className={clsx("grid items-start gap-4", wide ? "grid-cols-[minmax(0,1fr)_23rem]" : "grid-cols-1")}>
      {!wide && tabs}
      <div hidden={!wide && pane !== "items"} className="flex flex-col gap-4">
        {children}
      </div>
      <div
        hidden={pane === "items"}
        className={clsx("flex flex-col gap-3", wide && "sticky top-16 max-h-[calc(100dvh-5rem)]")}
      >
        {wide && tabs}
        <section
          aria-label={t(pane)}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus.
          tabIndex={0}
          data-scroller
          className="relative min-h-0 overflow-y-auto"
        >
          <div hidden={pane !== "preview"}>
            <Preview form={form} language={language} selected={selected} />
          </div>
          {pane === "coverage" && <Coverage form={form} kind={kind} />}
          {pane === "checks" && checks?.content}
        </section>
      </div>
    </div>
  );
}
