"use client";

export { CohortsView as default } from "@/cohorts/cohorts-view";
