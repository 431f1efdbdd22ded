import { useQuery } from "@tanstack/react-query";
import { targetName } from "@teachline/domain/targets";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Change } from "@/levels/change";
import { CatchingUp } from "@/live/catching-up";
import { useSession } from "@/session/use-session";
import { LevelHeadlines } from "@/trajectory/level-headlines";
import { ButtonLink } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";

export type Levels = Outputs["teacher"]["levels"];

/** The button that had the focus is gone, and was far down the page. */
function present(notice: HTMLElement | null): void {
  notice?.focus({ preventScroll: true });
  if (notice) scrollTo(0, 0);
}

/** `saved` and `weighed` replace the words about a self-assessment. */
type UpdatedProfileProps = { before?: Levels; saved?: string; weighed?: string };

/** The teacher's levels once a form is saved. `before` is what they were when it was sent. The form keeps both live. */
export function UpdatedProfile({ before, saved, weighed }: UpdatedProfileProps): ReactNode {
  const t = useTranslations("forms.self");
  const trpc = useTRPC();
  const { text } = useFormat();
  const teacherId = useSession().person.id;
  const query = useQuery(trpc.teacher.levels.queryOptions({ teacherId }));
  const after = query.isFetchedAfterMount && !query.data?.catchingUp ? query.data : undefined;
  const moves = (after?.dimensions ?? []).flatMap(({ id, estimate }) => {
    const earlier = before?.dimensions.find((dimension) => dimension.id === id)?.estimate;
    return estimate && earlier ? [{ id, points: estimate.level - earlier.level }] : [];
  });
  return (
    <>
      <Notice tone="positive" ref={present} tabIndex={-1} className="outline-none" data-testid="self-saved">
        <p className="font-medium">{saved ?? t("saved")}</p>
        {moves.length > 0 && (
          <p className="mt-1 flex flex-wrap gap-x-4 gap-y-1 text-ink" data-testid="moves">
            {t("moved")}
            {moves.map(({ id, points }) => (
              <span key={id} className="inline-flex gap-1">
                {text(targetName(id))} <Change points={points} />
              </span>
            ))}
          </p>
        )}
      </Notice>
      <CatchingUp active={query.data?.catchingUp ?? false} />
      <QueryView query={query}>{(levels) => <LevelHeadlines levels={levels} />}</QueryView>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <ButtonLink href="/trajectory" variant="primary" data-testid="to-trajectory">
          {t("toTrajectory")}
        </ButtonLink>
        <p className="grow basis-64 text-muted">{weighed ?? t("weighed")}</p>
      </div>
    </>
  );
}
