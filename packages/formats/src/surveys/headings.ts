import { nameKey } from "@teachline/domain/name-key";
import { findTarget } from "@teachline/domain/targets";
import { LAYOUTS } from "../layouts";
import { isPrivate } from "../table/private-columns";
import type { Heading, Role } from "./tool";

const NUMBER = /^(?:Q|第)?\d{1,3}(?:\.\d{1,2})?题?(?:[、．:：)）]|\.(?!\d)| (?=\D)) ?/i;
const MARKS = / ?(?:\*|[[【(（](?:必填|选填|required|optional|[单多]选题?|填空题|量表题|矩阵\S{0,3}题)[\]】)）])$/i;
const BRACKETED = /^(.*?) ?\[([^[\]]*)\]$/;
const ASKING = /^(?:please)?(?:enter|select|choose|whatis|whats)?(?:your)?请?(?:填写|输入|选择|问)?(?:[你您]的?)?/;

/** `3、What is your name? *` is `What is your name?`. */
export function withoutNumber(heading: string): string {
  return heading.replace(NUMBER, "").replace(MARKS, "") || heading;
}

/** A field's name however politely it is asked: `What is your staff ID?` is `staffid`, and `您的工号是：` is `工号`. */
export function askedFor(heading: string): string {
  return nameKey(heading)
    .replace(ASKING, "")
    .replace(/是(?:什么|多少|谁)?$/, "");
}

const personalRole = rolesOf({
  "staff-id": `${LAYOUTS.scores.required.staff_id}, staff_id`,
  email: "email, email address, mail, work email, 邮箱, 电子邮箱, 电子邮件, 邮箱地址, 电子邮件地址",
  name: "name, full name, 姓名, 名字",
  time: "date, day, time, timestamp, submitted, submitted at, date submitted, lesson date, observation date, 日期, 时间, 提交时间, 填写时间, 填写日期, 评分日期, 听课日期, 听课时间, 结束答题时间",
  response: "response, response id, 答卷编号, 答卷序号",
  private: "first name, last name, surname, given name, family name, username, user id, respondent, 用户名, 昵称",
});

/** Whole headings only: a statement about phones in class is a question. */
const PRIVATE_HEADINGS = [
  "token|accesscode|(?:mobile|cell|tele)?phone(?:number|no)?|mobile(?:number)?",
  "(?:student|pupil|learner)s?(?:id|no|number|name|email|emailaddress)?",
  "学号|学生.{0,2}(?:姓名|学号|邮箱)|身份证号?码?|手机号?码?|联系(?:电话|方式)|电话号?码?|微信(?:号|昵称|openid)|qq号?",
];
const PRIVATE = new RegExp(`^(?:${PRIVATE_HEADINGS.join("|")})$`);

/** A column that is not one of the tool's own: a question, unless it asks who answered or when. */
export function questionHeading(written: string, more: Partial<Heading> = {}): Heading {
  const text = withoutNumber(written);
  const [, stem, part] = BRACKETED.exec(text) ?? [];
  const heading = { text, ...(part && { stem, part }), ...more };
  const keys = [text, heading.part ?? "", heading.code ?? ""].map(askedFor).filter(Boolean);
  const isDropped = keys.some((key) => PRIVATE.test(key)) || (isPrivate(text, true) && !findTarget(text));
  return { ...heading, role: isDropped ? "private" : (keys.map(personalRole).find(Boolean) ?? "question") };
}

type Spellings = Partial<Record<Role, string>>;

function rolesOf(spellings: Spellings): (heading: string) => Role | undefined {
  const roles = new Map(
    Object.entries(spellings).flatMap(([role, names]) => names.split(",").map((name) => [nameKey(name), role as Role])),
  );
  return (heading) => roles.get(nameKey(heading));
}

/** Looks up a tool's own headings, which are listed for each role with commas between them. */
export function ownHeadings(spellings: Spellings): (heading: string) => Heading | undefined {
  const roleOf = rolesOf(spellings);
  return (text) => {
    const role = roleOf(text);
    return role && { role, text, isOwn: true };
  };
}
