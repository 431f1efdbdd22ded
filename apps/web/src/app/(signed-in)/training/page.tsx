"use client";

export { TrainingView as default } from "@/training/training-view";
