import { expect, test } from "vitest";
import { isKnownLanguage } from "./language";

test.each([
  "老师讲得很清楚，就是作业有点多。",
  "老師講得很清楚，謝謝。",
  "The lectures were clear, but the quizzes came too late.",
  "这门课的 Python lab 很有用, would recommend to others",
  "用 Moodle、Kahoot 和 Padlet 上课",
  "电阻 R 为 10 Ω，相位角 φ 等于 α 加 β。",
  "Torque M8 flange bolts diagonally.",
  "slides at https://example.org/el/curso/de/la/escuela",
  "teh teacher is realy gud",
  "好耶ヽ(°▽°)ノ",
  "good!",
  "666",
  "👍",
  "",
])("Chinese, English or too little to tell: %s", (text) => {
  expect(isKnownLanguage(text)).toBe(true);
});

test.each([
  "先生の授業はとても分かりやすかったです。",
  "日本国憲法は基本的人権の尊重を定めている。",
  "수업이 정말 좋았습니다",
  "Спасибо",
  "كان الدرس مفيدا جدا",
  "Le professeur explique très bien, mais il parle trop vite.",
  "Die Vorlesung war leider viel zu schnell.",
  "La profesora explica muy bien",
  "Thầy giáo giảng bài rất hay",
  "Guru menjelaskan pelajaran dengan baik",
])("another language: %s", (text) => {
  expect(isKnownLanguage(text)).toBe(false);
});
