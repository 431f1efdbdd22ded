import { itemsOf } from "@teachline/domain/form/form";
import { FIRST_SETTINGS } from "@teachline/domain/pathways";
import { UNIT_REVIEW } from "@teachline/domain/unit-review";

/** Growth goes with support and budget together, and with nothing else. */
export const COLLEGES = `college,support,budget,growth
Alder,0.9,900,0.95
Birch,0.8,800,0.9
Cedar,0.9,100,0.1
Damson,0.1,850,0.1
Elm,0.2,150,0.05
Fir,0.1,200,0.1
`;

export const SETTINGS = { ...FIRST_SETTINGS, outcome: "c3", conditions: ["c1", "c2"] };

export const asUpload = (csv) => ({ name: "colleges.csv", bytes: Buffer.from(csv) });
export const reviewed = (score) => Object.fromEntries(itemsOf(UNIT_REVIEW).map(({ id }) => [id, score]));
