import type { StudentDesk } from "@teachline/domain/student-protocol";
import type { ReactNode } from "react";
import { Heading } from "./frame";
import { routeTo } from "./route";
import { spellDay } from "./spell-day";
import type { Status, Task } from "./tasks";
import { useWords } from "./words";

const TONES: Record<Status, string> = {
  new: "accent",
  started: "accent",
  waiting: "warning",
  refused: "negative",
  done: "positive tick",
};

type TaskListProps = {
  desk: StudentDesk;
  tasks: Task[];
  /** The address named a task that is not among them. */
  missed: boolean;
  children: ReactNode;
};

export function TaskList({ desk, tasks, missed, children }: TaskListProps): ReactNode {
  const words = useWords();
  const done = tasks.filter(({ status }) => status === "done").length;
  const facts = [
    tasks.length > 0 && words.doneCount(done, tasks.length),
    desk.closesOn && words.closesOn(spellDay(desk.closesOn, words.locale)),
  ];
  return (
    <>
      <div>
        <Heading>{desk.title}</Heading>
        <p className="muted" role="status" data-testid="done-count">
          {facts.filter(Boolean).join(" · ")}
        </p>
      </div>
      {missed && <p className="notice warning">{words.gone}</p>}
      {done > 0 && done === tasks.length && (
        <p className="notice positive" data-testid="all-done">
          {words.allDone}
        </p>
      )}
      {tasks.length === 0 ? (
        <p className="card muted" data-testid="no-tasks">
          {desk.kind === "course" ? words.noActivities : words.noForms}
        </p>
      ) : (
        <ul className="card tasks" data-testid="tasks">
          {tasks.map(({ key, taskId, title, details, status }) => (
            <li key={taskId}>
              <a href={routeTo(key, taskId)} data-testid="task" data-status={status}>
                <span className="task-name">
                  <strong>{title}</strong> <span className="muted">{details}</span>
                </span>{" "}
                <span className={`badge ${TONES[status]}`}>{words.status[status]}</span>
              </a>
            </li>
          ))}
        </ul>
      )}
      {children}
    </>
  );
}
