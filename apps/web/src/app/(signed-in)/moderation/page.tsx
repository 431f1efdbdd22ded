"use client";

export { ModerationView as default } from "@/moderation/moderation-view";
