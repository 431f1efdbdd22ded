export type LinkedGroups<Member> = {
  link(a: Member, b: Member): void;
  /** The same member for everyone who is linked, directly or through others. */
  groupOf(member: Member): Member;
};

/** Union-find. */
export function linkedGroups<Member>(): LinkedGroups<Member> {
  const parents = new Map<Member, Member>();
  function groupOf(member: Member): Member {
    // In a loop, as a chain may be longer than the call stack is deep. Each step halves the path for the next search.
    let at = member;
    for (let parent = parents.get(at); parent !== undefined; parent = parents.get(at)) {
      const above = parents.get(parent) ?? parent;
      parents.set(at, above);
      at = above;
    }
    return at;
  }
  return {
    groupOf,
    link(a, b) {
      if (groupOf(a) !== groupOf(b)) parents.set(groupOf(b), groupOf(a));
    },
  };
}
