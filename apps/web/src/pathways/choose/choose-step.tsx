import type { ReactNode } from "react";
import { Notes } from "../notes";
import { useWalk } from "../walk";
import { CasesCard } from "./cases-card";
import { GapsNotice } from "./gaps-notice";
import { ConditionsCard, OutcomeCard } from "./variables-cards";

export function ChooseStep(): ReactNode {
  const { saved, columns } = useWalk();
  return (
    <>
      <Notes notes={saved.snapshot.notes} tone="neutral" />
      <OutcomeCard />
      <ConditionsCard />
      <Notes notes={columns.flatMap(({ fault }) => fault ?? [])} tone="negative" />
      <GapsNotice />
      <CasesCard />
    </>
  );
}
