import { skipToken, useQuery } from "@tanstack/react-query";
import { isMarked } from "@teachline/domain/activity/activity";
import { itemsOf } from "@teachline/domain/form/form";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useSetOpen } from "../course/activity-controls";
import type { Course, Results } from "../with-course";
import type { Command } from "./key-buttons";

type Show = {
  /** Null when there is nothing to show but the way to join. */
  slide: { results: Results; index: number; counted: boolean; revealed: boolean } | null;
  commands: Command[];
  error: unknown;
};

/** What the projector shows, and what the teacher can do to it. */
export function useShow(course: Course): Show {
  const t = useTranslations("courses");
  const [address, setAddress] = useUrlFilters({ activity: "", question: "1" });
  const polls = course.activities.filter(({ kind }) => kind === "poll");
  const shown =
    course.activities.find(({ id }) => String(id) === address.activity) ?? polls.find(({ state }) => state === "open");
  const query = useQuery(useTRPC().activity.read.queryOptions(shown ? { activityId: shown.id } : skipToken));
  const { setOpen, error } = useSetOpen();
  const index = Math.max(0, Math.min(Number.parseInt(address.question, 10) || 1, shown?.questions ?? 1) - 1);
  const results = query.data;
  const item = results && itemsOf(results.form)[index];
  const go = (activityId: number, question = 0): void =>
    setAddress({ activity: String(activityId), question: String(question + 1) });

  // Otherwise a poll that is shown only because it is open would vanish on closing.
  useEffect(() => {
    if (shown && String(shown.id) !== address.activity) go(shown.id);
  });

  // Hiding the bars lasts from poll to poll. A right answer and students' own words are shown for one question only.
  const [barsWanted, setBarsWanted] = useState<boolean | null>(null);
  const place = `${shown?.id} ${index}`;
  const [uncovered, setUncovered] = useState({ place, answer: false, words: false });
  if (uncovered.place !== place) setUncovered({ place, answer: false, words: false });
  const words = item?.type === "text";
  const counted = words ? uncovered.words : (barsWanted ?? !(shown?.kind === "quiz" && shown.state === "open"));

  const commands: Command[] = [];
  const add = (id: string, label: string, cap: string, run: () => void, codes = [`Key${cap}`]): void => {
    commands.push({ id, label, cap, codes, run });
  };
  if (shown) {
    const isPoll = shown.kind === "poll";
    const step = (by: number): (() => void) | undefined => {
      const neighbour = polls[polls.indexOf(shown) + by];
      if (isPoll) return neighbour && (() => go(neighbour.id));
      return index + by >= 0 && index + by < shown.questions ? () => go(shown.id, index + by) : undefined;
    };
    const [back, forward] = [step(-1), step(1)];
    if (back) add("back", t("projector.back"), "←", back, ["ArrowLeft", "PageUp"]);
    if (forward) add("forward", t("projector.forward"), "→", forward, ["ArrowRight", "PageDown"]);
    if (!course.past || shown.state === "open") {
      add("open", t(`toggle.${shown.state}`), "O", () => setOpen(shown.id, shown.state !== "open"));
    }
    const label = t(`projector.${counted ? "hide" : "show"}${words ? "Words" : "Results"}`);
    add("results", label, "H", () =>
      words ? setUncovered({ ...uncovered, words: !counted }) : setBarsWanted(!counted),
    );
  }
  if (item && isMarked(item)) {
    const label = t(uncovered.answer ? "projector.conceal" : "projector.reveal");
    add("reveal", label, "R", () => setUncovered({ ...uncovered, answer: !uncovered.answer }));
  }
  const drafts = polls.filter(({ state }) => state === "draft");
  const next = drafts.find(({ id }) => shown?.kind === "poll" && id >= shown.id) ?? drafts[0];
  if (next && !course.past) add("next", t("projector.next"), "N", () => setOpen(next.id, true, () => go(next.id)));

  return {
    slide: results ? { results, index, counted, revealed: uncovered.answer } : null,
    commands,
    error: error ?? query.error,
  };
}
