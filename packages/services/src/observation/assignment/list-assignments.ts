import { nameKey } from "@teachline/domain/name-key";
import { ASSIGNMENT_STATES } from "@teachline/domain/observation";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { byName } from "../../people/name-order";
import { PAGE_SIZE, type Page } from "../../people/search";
import { unitObservationsInput } from "../list-observations";
import { type Assignment, loadUnitAssignments } from "./load-assignments";
import { findScope } from "./scope";

export const assignmentsInput = unitObservationsInput.extend({ state: z.enum(ASSIGNMENT_STATES).optional() });

export type ListedAssignment = Assignment & { doubleScored: boolean };

/** A unit's assignments in a term, in the teachers' name order. A search finds teachers, observers and courses. */
export async function listAssignments(
  context: Context,
  actor: Actor,
  input: z.infer<typeof assignmentsInput>,
): Promise<Page<ListedAssignment>> {
  const assignments = await loadUnitAssignments(context.db, await findScope(context, actor, input));
  const sizes = new Map<string, number>();
  for (const { visitId } of assignments) sizes.set(visitId, (sizes.get(visitId) ?? 0) + 1);
  const search = nameKey(input.search);
  const matches = ({ teacher, observer, course }: Assignment): boolean =>
    !search ||
    [teacher.name, teacher.staffId, observer.name, observer.staffId, course].some((text) =>
      nameKey(text).includes(search),
    );
  const found = assignments
    .filter((one) => (!input.state || one.state === input.state) && matches(one))
    .sort((a, b) => byName(a.teacher, b.teacher) || a.teacher.id - b.teacher.id || a.visitId.localeCompare(b.visitId))
    .map((one) => ({ ...one, doubleScored: sizes.get(one.visitId) !== 1 }));
  const page = Math.max(1, Math.min(input.page, Math.ceil(found.length / PAGE_SIZE)));
  const rows = input.all ? found : found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return { rows, total: found.length, page, pageSize: PAGE_SIZE };
}
