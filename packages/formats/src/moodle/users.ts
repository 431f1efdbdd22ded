import { detached } from "@teachline/domain/detached";
import { identityKey } from "@teachline/domain/identity";

export type MoodleUser = {
  /** Null for rows whose description does not start with one. */
  id: string | null;
  name: string;
  /** They did something in this log that only a teacher can. */
  actsAsTeacher: boolean;
  /** They changed someone's grade, as a student also does by rating a classmate's post. */
  grades: boolean;
};

/** Everyone in one log, students included, so that a name which two people share is known to be shared. */
export class MoodleUsers {
  private readonly known = new Map<string, MoodleUser>();
  private readonly byName = new Map<string, MoodleUser[]>();
  private readonly learners = new Set<string>();

  see(id: string | null, name: string): MoodleUser {
    const key = id ?? ` ${name}`;
    const known = this.known.get(key);
    if (known) return known;
    const user = { id, name: detached(name), actsAsTeacher: false, grades: false };
    this.known.set(detached(key), user);
    if (id !== null) {
      const namesakes = this.named(name);
      namesakes.push(user);
      this.byName.set(detached(identityKey({ kind: "name", value: name })), namesakes);
    }
    return user;
  }

  /** Notes the id of someone who handed in work or was graded. */
  seeLearner(id: string | null | undefined): void {
    if (id && !this.learners.has(id)) this.learners.add(detached(id));
  }

  /** Known only at the end of the log. */
  teaches({ id, actsAsTeacher, grades }: MoodleUser): boolean {
    return actsAsTeacher || (grades && !this.learners.has(id ?? ""));
  }

  /** Those with an id who have this name. */
  named(name: string): MoodleUser[] {
    return this.byName.get(identityKey({ kind: "name", value: name })) ?? [];
  }
}
