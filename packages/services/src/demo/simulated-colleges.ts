import type { CaseColumn, Snapshot } from "@teachline/domain/pathways";
import { REVIEW_TOPICS } from "@teachline/domain/unit-review";
import { seededRandom } from "@teachline/stats/random";

const COLLEGES = 60;

/**
 * Colleges that improve by either of two paths, blurred by noise: leadership support with clear goals, or a rich region
 * with resources and well-designed tasks. Shared decision-making plays no part.
 */
export function simulatedColleges(): Snapshot {
  const random = seededRandom(2025);
  const topics = REVIEW_TOPICS.filter(({ group }) => group === "conditions");
  const places = [...Array(COLLEGES).keys()];
  // Half of the colleges lean each way, from 0 to 1.
  const draw = (): number[] =>
    random
      .shuffle(places)
      .map((place) => 0.5 + (place % 2 ? 1 : -1) * (0.06 + 0.22 * (random.uniform() + random.uniform())));
  const states = new Map([...topics.map(({ id }) => id), "economy"].map((key) => [key, draw()]));
  const colleges = places.map((place) => {
    const all = (...keys: string[]): number => Math.min(...keys.map((key) => states.get(key)?.[place] ?? 0));
    const success = Math.max(
      all("leadership-support", "goal-type"),
      all("economy", "resource-input", "task-properties"),
    );
    return { all, growth: 1 + 9 * success + random.normal(0, 0.7) };
  });
  const valuesOf = (figure: (college: (typeof colleges)[number]) => number): number[] =>
    colleges.map((college) => Number(figure(college).toFixed(2)));
  const columns: CaseColumn[] = [
    {
      key: "growth",
      group: "competence",
      title: { en: "Competence growth", zh: "能力增长" },
      hint: { en: "Mean points gained over two years", zh: "两年间平均提高的分数" },
      values: valuesOf(({ growth }) => growth),
    },
    ...topics.map(({ id, group, title, hint }) => ({
      key: id,
      group,
      title,
      hint,
      values: valuesOf(({ all }) => 1 + 4 * all(id)),
    })),
    {
      key: "economy",
      group: "table",
      title: { en: "Economic development", zh: "经济发展水平" },
      hint: { en: "The region's output for each resident, in thousands", zh: "所在地区人均产值（千元）" },
      values: valuesOf(({ all }) => 40 + 100 * all("economy")),
    },
  ];
  const cases = colleges.map((_, index) => `College ${String(index + 1).padStart(2, "0")}`);
  return { source: { kind: "simulated" }, cases, columns, notes: [] };
}
