import { type ReactNode, useRef } from "react";
import type { Controls } from "./choice-field";
import { type Choices, controlsFor } from "./choices";
import { ColumnFields, isAboutColumn } from "./column-fields";
import { Fields } from "./fold";
import { ImportReport, Verdict } from "./import-report";
import { QuestionField } from "./question-field";
import { ReadingFields } from "./reading-fields";
import { RosterSample, SampleRows } from "./samples";
import { StopNotice } from "./stop-notice";
import type { Uploaded } from "./upload";
import type { ImportFlow } from "./use-import";

type ImportPreviewProps = { flow: ImportFlow; preview: Uploaded; choices: Choices; fileName: string };

export function ImportPreview({ flow, preview, choices, fileName }: ImportPreviewProps): ReactNode {
  const fields = useRef<HTMLDivElement>(null);
  const { reading } = preview;
  const stop = preview.outcome === "stopped" ? preview.stop : undefined;
  const report = preview.outcome === "stopped" ? undefined : preview;
  const controls: Controls = { reading, choices, asked: controlsFor(stop?.need), onChange: flow.change };
  const questions = reading.questions.filter((question) => !isAboutColumn(question));
  // A file that cannot even be opened has nothing to choose.
  const hasControls = stop?.need !== null || reading.format !== null || Object.keys(choices.mapping).length > 0;

  function showChoice(): void {
    const control =
      fields.current?.querySelector<HTMLElement>("[aria-invalid=true]") ?? fields.current?.querySelector("button");
    control?.focus({ preventScroll: true });
    control?.scrollIntoView({ block: "center" });
  }

  return (
    <>
      {stop && <StopNotice stop={stop} onChange={flow.change} onShow={showChoice} />}
      {report && <Verdict report={report} fileName={fileName} />}
      {hasControls && (
        <div ref={fields} className="flex flex-col gap-2">
          <ReadingFields controls={controls} />
          {questions.length > 0 && (
            <div className="rounded-lg border p-3 sm:p-4" data-testid="import-questions">
              <Fields>
                {questions.map((question) => (
                  <QuestionField key={question.name} controls={controls} question={question} />
                ))}
              </Fields>
            </div>
          )}
          <ColumnFields controls={controls} />
        </div>
      )}
      {report && (
        <ImportReport report={report} fileName={fileName} outdated={flow.checking} loadRefused={flow.loadRefused} />
      )}
      {report?.sample?.length ? <RosterSample people={report.sample} /> : <SampleRows reading={reading} />}
    </>
  );
}
