import { readFileSync } from "node:fs";
import { FRAMEWORKS } from "@teachline/domain/frameworks";
import { describe, expect, test } from "vitest";

// Full-severity simulations on linear RGB, from Machado, Oliveira and Fernandes (2009).
const VISIONS = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.1523, 1.0526, -0.2049, 0.1145, 0.7863, 0.0992, -0.0039, -0.0481, 1.052],
  deuteranopia: [0.3673, 0.8606, -0.228, 0.2801, 0.6725, 0.0474, -0.0118, 0.0429, 0.9689],
  tritanopia: [1.2555, -0.0767, -0.1788, -0.0784, 0.9308, 0.1476, 0.0047, 0.6914, 0.3039],
};
const RGB_TO_CONES = [0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63];
const CONES_TO_OKLAB = [0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087];

const css = ["./dimension-colors.css", "../app/globals.css"]
  .map((path) => readFileSync(new URL(path, import.meta.url), "utf8"))
  .join();

function linearRgb(token, scheme) {
  const hex = css.match(`--${token}: light-dark\\(#(?<light>\\w+), #(?<dark>\\w+)\\)`).groups[scheme];
  return [...Buffer.from(hex, "hex")].map((byte) => (byte <= 10 ? byte / 3295 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
}

const times = (matrix, vector) => [0, 3, 6].map((row) => vector.reduce((sum, x, i) => sum + matrix[row + i] * x, 0));
const clip = (rgb) => rgb.map((x) => Math.min(1, Math.max(0, x)));
const oklab = (rgb) => times(CONES_TO_OKLAB, times(RGB_TO_CONES, clip(rgb)).map(Math.cbrt));
const brightness = ([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;

describe.each(FRAMEWORKS.flatMap((framework) => ["light", "dark"].map((scheme) => ({ ...framework, scheme }))))(
  "$id in the $scheme theme",
  ({ dimensions, scheme }) => {
    const colors = dimensions.map(({ id }) => linearRgb(`dimension-${id}`, scheme));

    test.each(Object.entries(VISIONS))("has colours at least 0.1 apart in Oklab with %s vision", (_, vision) => {
      const seen = colors.map((color) => oklab(times(vision, color)));
      const distances = seen.flatMap((a, i) => seen.slice(0, i).map((b) => Math.hypot(...a.map((x, k) => x - b[k]))));
      expect(Math.min(...distances)).toBeGreaterThan(0.1);
    });

    test("has colours with a contrast of 3 to 1 against a card", () => {
      const card = brightness(linearRgb("color-surface", scheme));
      for (const mark of colors.map(brightness)) expect(Math.max(mark / card, card / mark)).toBeGreaterThan(3);
    });
  },
);
