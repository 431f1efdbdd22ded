import type { StudentDesk } from "@teachline/domain/student-protocol";
import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { useWords } from "./words";

type FrameProps = { desk?: StudentDesk; localeSwitch: ReactNode; children: ReactNode };

export function Frame({ desk, localeSwitch, children }: FrameProps): ReactNode {
  const words = useWords();
  return (
    <>
      <header>
        <span className="institution">{desk?.institution || "Teachline"}</span>
        {desk?.simulated && (
          <span className="badge warning" data-testid="simulated">
            {words.simulated}
          </span>
        )}
        {localeSwitch}
      </header>
      <main>{children}</main>
    </>
  );
}

/** A screen's title. It takes the focus as it appears, so that a screen reader says where the student now is. */
export function Heading({ children }: { children: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  useEffect(() => {
    document.title = children;
  }, [children]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}
