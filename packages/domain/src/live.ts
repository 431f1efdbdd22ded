/** What a page can follow: one teacher, or a unit with everything below it. */
export type Room = `teacher:${number}` | `unit:${number}`;

export type LiveClientEvents = {
  /** A room that the person may not see is refused just as one that does not exist. */
  join: (room: Room, acknowledge: (joined: boolean) => void) => void;
  leave: (room: Room) => void;
};

export type LiveServerEvents = {
  /** Holds no personal data: the page fetches again. */
  changed: (room: Room) => void;
};
