"use client";

import type { ReactNode } from "react";
import { CourseView } from "@/courses/course/course-view";
import { WithCourse } from "@/courses/with-course";

export default function Course(): ReactNode {
  return <WithCourse>{(course) => <CourseView course={course} />}</WithCourse>;
}
