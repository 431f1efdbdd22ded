"use client";

export { CoursesView as default } from "@/courses/courses-view";
