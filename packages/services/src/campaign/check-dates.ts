import type { Day } from "@teachline/domain/calendar";
import { Refusal } from "@teachline/domain/refusal";

export function checkDates({ opensOn, closesOn }: { opensOn: Day; closesOn: Day }, today: Day): void {
  if (closesOn < opensOn) {
    throw new Refusal("invalid", { en: "The last day comes before the first.", zh: "截止日期早于开始日期。" });
  }
  if (closesOn < today) {
    throw new Refusal("invalid", { en: "The last day has already passed.", zh: "截止日期已经过去。" });
  }
}
