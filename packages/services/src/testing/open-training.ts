import { OPERATOR } from "../access/actor";
import { loadCatalogue } from "../training/catalogue";
import { saveRun } from "../training/edit-runs";
import { openCollege } from "./open-college";

/** A college with short ways to find an entry of the catalogue and to put on a run. */
export async function openTraining(options?) {
  const college = await openCollege(options);
  const entry = async (code) => (await loadCatalogue(college.context.db)).find((one) => one.code === code);
  async function run(code, more = {}) {
    const dates = { startsOn: "2026-12-01", endsOn: "2026-12-10" };
    const input = { entryId: (await entry(code)).id, ...dates, seats: 10, hours: 8, place: "", ...more };
    return (await saveRun(college.context, OPERATOR, input)).id;
  }
  return { ...college, entry, run };
}
