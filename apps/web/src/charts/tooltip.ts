export type TooltipRow = { label: string; value: string; color?: string };

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const created = document.createElement(tag);
  created.className = className;
  created.append(...children);
  return created;
}

/** What a tooltip's `formatter` should return: ECharts reads a string as HTML, and names must stay text. */
export function tooltip(title: string, rows: TooltipRow[]): HTMLElement {
  const lines = rows.map(({ label, value, color }) => {
    const swatch = element("span", color ? "size-2.5 shrink-0 rounded-full" : "hidden");
    swatch.style.background = color ?? "";
    const figure = element("span", "ml-auto whitespace-nowrap pl-3 font-medium tabular-nums", value);
    return element("div", "flex items-center gap-2", swatch, element("span", "text-muted", label), figure);
  });
  return element(
    "div",
    "grid w-max max-w-72 gap-1 whitespace-normal",
    element("div", "font-semibold", title),
    ...lines,
  );
}
