"use client";

export { LabelledSetsView as default } from "@/documents/indicators/sets/labelled-sets-view";
