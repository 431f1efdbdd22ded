import type { Outputs } from "@/api/trpc";

export type Agreement = Outputs["observation"]["agreement"];
export type Figures = Agreement["overall"];
export type Observer = Agreement["observers"][number];

/** Both languages write a decimal alike. */
export function coefficient(value: number | null | undefined): string {
  return typeof value === "number"
    ? value
        .toFixed(2)
        .replace(/^-(?=0\.00)/, "")
        .replace("-", "−")
    : "–";
}

/** The customary bands (Koo and Li, 2016). */
export function bandOf(icc: number): "poor" | "moderate" | "good" | "excellent" {
  return icc < 0.5 ? "poor" : icc < 0.75 ? "moderate" : icc < 0.9 ? "good" : "excellent";
}

/** Someone is called stricter or more lenient only when their whole interval says so. */
export function verdictOf({ estimate }: Observer): "few" | "strict" | "lenient" | "inLine" {
  if (!estimate) return "few";
  return estimate.low > 0 ? "strict" : estimate.high < 0 ? "lenient" : "inLine";
}
