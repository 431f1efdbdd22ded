import { listPeople, listPeopleInput } from "@teachline/services/people/list-people";
import { movePerson, movePersonInput } from "@teachline/services/people/move-person";
import { addPerson, addPersonInput, updatePerson, updatePersonInput } from "@teachline/services/people/save-person";
import {
  createUnit,
  createUnitInput,
  removeUnit,
  removeUnitInput,
  renameUnit,
  renameUnitInput,
} from "@teachline/services/unit/edit-units";
import { listUnits } from "@teachline/services/unit/list-units";
import { router, signedIn } from "../trpc";

export const people = router({
  list: signedIn.input(listPeopleInput).query(({ ctx, input }) => listPeople(ctx.services, ctx.actor, input)),
  add: signedIn.input(addPersonInput).mutation(({ ctx, input }) => addPerson(ctx.services, ctx.actor, input)),
  update: signedIn.input(updatePersonInput).mutation(({ ctx, input }) => updatePerson(ctx.services, ctx.actor, input)),
  move: signedIn.input(movePersonInput).mutation(({ ctx, input }) => movePerson(ctx.services, ctx.actor, input)),
});

export const unit = router({
  list: signedIn.query(({ ctx }) => listUnits(ctx.services, ctx.actor)),
  create: signedIn.input(createUnitInput).mutation(({ ctx, input }) => createUnit(ctx.services, ctx.actor, input)),
  rename: signedIn.input(renameUnitInput).mutation(({ ctx, input }) => renameUnit(ctx.services, ctx.actor, input)),
  remove: signedIn.input(removeUnitInput).mutation(({ ctx, input }) => removeUnit(ctx.services, ctx.actor, input)),
});
