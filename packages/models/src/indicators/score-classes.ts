import { accuracy, type ClassScores, classScores } from "@teachline/stats/prediction-metrics";

type Label = string | null;

export type ClassReport = {
  rows: number;
  accuracy: number;
  /** The mean F1 of the classes that have rows, none among them. */
  macroF1: number;
  /** `support` is how many rows have the label. */
  classes: (ClassScores & { label: Label; support: number })[];
  /** `confusion[actual][predicted]`, in the order of `classes`. */
  confusion: number[][];
};

/** Every figure is from 0 to 1. A label of `actual` that `known` lacks gets a class too. */
export function scoreClasses(known: readonly Label[], predicted: Label[], actual: Label[]): ClassReport {
  const labels = [...new Set([...known, ...actual])];
  const confusion = labels.map(() => labels.map(() => 0));
  for (const [row, label] of actual.entries()) {
    ((confusion[labels.indexOf(label)] as number[])[labels.indexOf(predicted[row] ?? null)] as number)++;
  }
  const classes = labels.map((label) => ({
    label,
    support: actual.filter((one) => one === label).length,
    ...classScores(predicted, actual, label),
  }));
  const present = classes.filter(({ support }) => support > 0);
  return {
    rows: actual.length,
    accuracy: actual.length > 0 ? accuracy(predicted, actual) : 0,
    macroF1: present.reduce((sum, { f1 }) => sum + f1, 0) / (present.length || 1),
    classes,
    confusion,
  };
}
