export { SignedInFrame as default } from "@/shell/signed-in-frame";
