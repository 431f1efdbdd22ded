import "./polyfills";
import { createRoot } from "react-dom/client";
import { post } from "./api";
import { App } from "./app";
import { openDrafts } from "./drafts";
import { openOutbox } from "./outbox";

const drafts = openDrafts();
const outbox = openOutbox(drafts, (answer) => post("answer", answer));
addEventListener("online", outbox.flush);
// A phone stops the timers of a page that is out of sight.
document.addEventListener("visibilitychange", () => document.hidden || outbox.flush());
void outbox.flush();

const page = document.getElementById("page") as HTMLElement;
page.textContent = "";
createRoot(page).render(<App drafts={drafts} outbox={outbox} />);
