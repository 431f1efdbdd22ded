"use client";

export { FeedbackView as default } from "@/feedback-report/feedback-view";
