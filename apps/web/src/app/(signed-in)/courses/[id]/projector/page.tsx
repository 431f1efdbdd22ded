"use client";

import type { ReactNode } from "react";
import { Projector } from "@/courses/projector/projector";
import { WithCourse } from "@/courses/with-course";

export default function CourseProjector(): ReactNode {
  return <WithCourse>{(course) => <Projector course={course} />}</WithCourse>;
}
