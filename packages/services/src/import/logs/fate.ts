import type { Identity } from "@teachline/domain/identity";
import type { Localized } from "@teachline/domain/locale";

export type Waiter = { identity: Identity; label?: string };

export type Settled = { teacherId: number } | { waits: Waiter } | { ignored: Localized };

/** What becomes of someone's rows. */
export type Fate = Settled | { refused: Localized };

/** Asked for each row. A function puts the decision off until the whole file has been read. */
export type Judge<Who> = (who: Who) => Fate | (() => Settled);

export const waits = (identity: Identity, label?: string): Settled => ({ waits: { identity, label } });
