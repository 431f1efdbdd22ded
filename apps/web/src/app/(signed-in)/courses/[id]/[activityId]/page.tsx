"use client";

import type { ReactNode } from "react";
import { ActivityView } from "@/courses/results/activity-view";
import { WithCourse } from "@/courses/with-course";

export default function Activity(): ReactNode {
  return <WithCourse>{(course) => <ActivityView course={course} />}</WithCourse>;
}
