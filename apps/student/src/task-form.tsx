import { shownItems } from "@teachline/domain/form/check-answers";
import { type Answers, itemsOf } from "@teachline/domain/form/form";
import type { StudentDesk } from "@teachline/domain/student-protocol";
import { countAnswers, hasProblems, shownAnswers } from "@teachline/form-ui/answers";
import { FINISH_ANCHOR, FormProgress } from "@teachline/form-ui/form-progress";
import { FormSections } from "@teachline/form-ui/form-sections";
import { LanguageSwitch } from "@teachline/form-ui/language-switch";
import { type ReactNode, useState } from "react";
import { Heading } from "./frame";
import type { Phone, Task } from "./tasks";
import { useWords } from "./words";

/** A shorter form is seen almost whole, and needs no progress bar. */
const LONG_FORM_ITEMS = 4;

type TaskFormProps = {
  desk: StudentDesk;
  task: Task;
  phone: Phone;
  language: string;
  onLanguage: (language: string) => void;
};

export function TaskForm({ desk, task, phone: { drafts, outbox }, language, onLanguage }: TaskFormProps): ReactNode {
  const words = useWords();
  const { form } = task;
  const shown = { form, language, locale: words.locale };
  const [answers, setAnswers] = useState(() => drafts.read(task)?.answers ?? {});
  const [tries, setTries] = useState(0);
  const delivery = outbox.deliveryOf(task);
  const sending = delivery?.is === "sending";
  const empty = countAnswers(shownItems(form, answers), answers).answered === 0;
  const sound = !hasProblems(form, answers);

  function change(next: Answers): void {
    drafts.save(task, { answers: next });
    setAnswers(next);
  }

  function send(): void {
    setTries(tries + 1);
    if (sound && !empty) void outbox.send(task, shownAnswers(form, answers));
  }

  return (
    <>
      <div>
        <Heading>{task.title}</Heading>
        <p className="muted">{task.details || (task.title !== desk.title && desk.title)}</p>
      </div>
      <p className="notice accent" data-testid="privacy">
        <strong>{words.privacy}</strong> {desk.privacy[words.locale]}
      </p>
      {task.link && /^https?:\/\//i.test(task.link) && (
        <a className="button" href={task.link} target="_blank" rel="noreferrer" data-testid="material">
          {words.material} <span className="muted">{new URL(task.link).host}</span>
        </a>
      )}
      <LanguageSwitch {...shown} onChange={onLanguage} />
      {/* No <form>: the keyboard's "Go" would send it half filled, and it can be sent only once. */}
      <fieldset disabled={sending} aria-label={task.title} data-testid="form">
        <div className="stack">
          {itemsOf(form).length >= LONG_FORM_ITEMS && <FormProgress {...shown} answers={answers} />}
          <FormSections {...shown} answers={answers} onChange={change} tries={tries} />
          <div id={FINISH_ANCHOR} className="stack" tabIndex={-1}>
            {tries > 0 && empty && sound && (
              <p role="alert" className="notice negative" data-testid="error">
                {words.answerOne}
              </p>
            )}
            {delivery?.is === "refused" && (
              <p role="alert" className="notice negative" data-testid="error">
                <strong>{words.notAccepted}</strong> {delivery.error[words.locale]}
              </p>
            )}
            <button type="button" className="button primary" data-testid="send" onClick={send}>
              {sending ? words.sending : words.send}
            </button>
            <p className={drafts.outlastsPage(task) ? "muted" : "notice warning"}>
              {drafts.outlastsPage(task) ? words.final : words.notKept}
            </p>
          </div>
        </div>
      </fieldset>
    </>
  );
}
