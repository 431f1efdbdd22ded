import type { Entity } from "@teachline/domain/entities";
import { badLine, type Passage } from "./passage";

const isName = (value: unknown): value is string => typeof value === "string" && value !== "";
const isShare = (value: unknown): boolean => typeof value === "number" && value >= 0 && value <= 1;

/** `{"text": …, "entities": [{"start", "end", "type"}]}`, and optionally `types` and `scores`. Offsets count UTF-16 units. */
export function readJsonLine(line: string, index: number): Passage {
  const { text, entities, types, scores } = parse(line, index);
  if (typeof text !== "string" || !Array.isArray(entities)) {
    throw badLine(index, 'it needs "text" and a list of "entities"', "需要包含 text 和 entities 列表");
  }
  const spans = entities.map((entity): Entity<string> => {
    const { start, end, type } = entity ?? {};
    const isInText =
      Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start < end && end <= text.length;
    if (isInText && isName(type)) return { start, end, type };
    throw badLine(
      index,
      'each entity needs a "type", and a "start" and "end" within the text',
      "每个实体都需要 type，且 start 和 end 须在文本范围内",
    );
  });
  spans.sort((a, b) => a.start - b.start);
  if (spans.some(({ start }, at) => start < (spans[at - 1]?.end ?? 0))) {
    throw badLine(index, "two entities overlap", "有两个实体相互重叠");
  }
  const passage: Passage = { text, entities: spans };
  if (types !== undefined) {
    if (!Array.isArray(types) || !types.every(isName) || !spans.every(({ type }) => types.includes(type))) {
      throw badLine(index, '"types" must list every type that its entities have', "types 须列出该行实体的所有类型");
    }
    passage.types = types;
  }
  if (scores !== undefined) {
    if (!Array.isArray(scores) || !scores.every(isShare)) {
      throw badLine(index, '"scores" must be a list of numbers from 0 to 1', "scores 须为 0 到 1 之间的数字列表");
    }
    passage.scores = scores;
  }
  return passage;
}

function parse(line: string, index: number): Record<string, unknown> {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    throw badLine(index, "it is not a whole JSON object", "不是完整的 JSON 对象");
  }
}
