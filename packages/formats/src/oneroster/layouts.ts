import { layout } from "../layouts";

const file = <Required extends string, Optional extends string>(
  name: string,
  required: Record<Required, string>,
  optional: Record<Optional, string>,
) =>
  layout(
    { en: `OneRoster ${name}.csv`, zh: `OneRoster ${name}.csv` },
    { sourcedId: "", ...required },
    { status: "", ...optional },
  );

export const MANIFEST = layout({ en: "OneRoster manifest", zh: "OneRoster 清单" }, { propertyName: "", value: "" }, {});

/** The columns that we read, with the names that some producers give them instead. No other is ever looked at. */
export const FILES = {
  orgs: file("orgs", { name: "" }, { parentSourcedId: "" }),
  academicSessions: file("academicSessions", { startDate: "", endDate: "" }, {}),
  courses: file("courses", { title: "" }, {}),
  classes: file(
    "classes",
    { title: "", termSourcedIds: "termSourcedId" },
    { courseSourcedId: "", classCode: "", classType: "" },
  ),
  roles: file("roles", { userSourcedId: "", role: "" }, { roleType: "", orgSourcedId: "", endDate: "" }),
  users: file(
    "users",
    { givenName: "", familyName: "" },
    {
      enabledUser: "",
      role: "",
      middleName: "",
      identifier: "",
      email: "",
      primaryOrgSourcedId: "orgSourcedIds, orgSourcedId",
    },
  ),
  enrollments: file("enrollments", { classSourcedId: "", userSourcedId: "", role: "" }, { endDate: "" }),
};
