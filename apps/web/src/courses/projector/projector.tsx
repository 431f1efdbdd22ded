import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useFormat } from "@/i18n/use-format";
import { MovingNumber } from "@/levels/moving-number";
import { LiveStatus } from "@/live/live-status";
import { ErrorNotice, Notice } from "@/ui/notice";
import { DocumentTitle } from "@/ui/page-header";
import { IssueDialog } from "../issue/issue-dialog";
import type { Course } from "../with-course";
import { JoinPanel } from "./join-panel";
import { type Command, KeyButtons } from "./key-buttons";
import { Slide } from "./slide";
import { useShow } from "./use-show";

/** A modal dialog as large as the window, so that the rest of the teacher's pages can be neither seen nor reached. */
export function Projector({ course }: { course: Course }): ReactNode {
  const t = useTranslations("courses");
  const [format, router] = [useFormat(), useRouter()];
  const dialog = useRef<HTMLDialogElement>(null);
  const screen = useRef<HTMLDivElement>(null);
  const [asking, setAsking] = useState(false);
  const { slide, commands, error } = useShow(course);
  // The large code gives way when another activity comes up.
  const [coveredId, setCoveredId] = useState<number>();
  const joining = coveredId === slide?.results.id;
  const leave = (): void => router.push(`/courses/${course.id}`);
  const title = format.facts(course.name, course.className);
  useEffect(() => dialog.current?.showModal(), []);

  const fullScreen = (): unknown =>
    document.fullscreenElement ? document.exitFullscreen() : screen.current?.requestFullscreen();
  const general: (Command | false)[] = [
    !course.past && { id: "quick", label: t("projector.quick"), cap: "Q", codes: ["KeyQ"], run: () => setAsking(true) },
    slide !== null && {
      id: "join",
      label: t(joining ? "projector.question" : "projector.code"),
      cap: "J",
      codes: ["KeyJ"],
      run: () => setCoveredId(joining ? undefined : slide.results.id),
    },
    document.fullscreenEnabled && {
      id: "full",
      label: t("projector.full"),
      cap: "F",
      codes: ["KeyF"],
      run: fullScreen,
    },
    { id: "leave", label: t("projector.leave"), cap: "Esc", codes: [], run: leave },
  ];

  return (
    <>
      <DocumentTitle title={title} />
      <dialog
        ref={dialog}
        aria-label={t("projector.title")}
        // React passes on the closing of the dialog within.
        onClose={(event) => event.target === event.currentTarget && leave()}
        className="size-full max-h-none max-w-none text-ink"
        data-testid="projector-view"
      >
        <div ref={screen} className="flex size-full flex-col bg-surface">
          <div
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus.
            tabIndex={0}
            className="flex min-h-0 grow flex-col gap-[0.6em] overflow-y-auto p-[1.1em] text-[max(1.1rem,min(2.4vw,4.2vh))] leading-snug outline-none!"
          >
            <div className="flex flex-wrap items-center justify-between gap-2">
              <h1 className="text-[0.7em] text-muted">{title}</h1>
              {course.joining.loopback && (
                <Notice tone="warning" className="max-w-xl text-xs" data-testid="address-loopback">
                  {t("join.loopback")}
                </Notice>
              )}
            </div>
            {slide && !joining ? (
              <div className="flex grow gap-[1.5em] max-md:flex-col">
                <div className="flex min-w-0 grow flex-col">
                  <Slide {...slide} />
                </div>
                <div className="flex shrink-0 flex-col justify-center gap-[0.6em] md:w-[10em]">
                  <p className="text-center" role="status">
                    <MovingNumber
                      value={slide.results.responses}
                      format={format.count}
                      testId="responses"
                      className="font-bold text-[2.4em] tabular-nums leading-none"
                    />
                    <span className="text-muted"> / {format.count(course.classSize)}</span>
                    <span
                      className={
                        slide.results.state === "open"
                          ? "block text-[0.75em] text-positive"
                          : "block text-[0.75em] text-warning"
                      }
                      data-testid="state"
                    >
                      {t(`projector.states.${slide.results.state}`)}
                    </span>
                  </p>
                  <JoinPanel joining={course.joining} />
                </div>
              </div>
            ) : (
              <JoinPanel joining={course.joining} large />
            )}
          </div>
          <ErrorNotice error={error} className="m-3" />
          <div className="flex flex-wrap items-center justify-center gap-x-1 border-t px-3 py-1.5">
            <KeyButtons
              commands={[...commands, ...general.filter((command) => command !== false)]}
              listening={!asking}
            />
            {!course.connected && <LiveStatus connected={false} />}
          </div>
          <IssueDialog kind={asking ? "poll" : null} courseId={course.id} onClose={() => setAsking(false)} />
        </div>
      </dialog>
    </>
  );
}
