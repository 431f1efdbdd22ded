export type LinkedGroups<Member> = {
  link(a: Member, b: Member): void;
  /** The same member for everyone who is linked, directly or through others. */
  groupOf(member: Member): Member;
};

/** Union-find. */
export function linkedGroups<Member>(): LinkedGroups<Member> {
  const parents = new Map<Member, Member>();
  function groupOf(member: Member): Member {
    const parent = parents.get(member);
    if (parent === undefined) return member;
    const root = groupOf(parent);
    parents.set(member, root);
    return root;
  }
  return {
    groupOf,
    link(a, b) {
      if (groupOf(a) !== groupOf(b)) parents.set(groupOf(b), groupOf(a));
    },
  };
}
