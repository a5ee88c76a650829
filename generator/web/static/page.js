// The page's one form: save and send its fields whenever they change, and show the form that the server sends back.

import { edit, press, showTicks, waitForChoices } from "./controls.js";
import { Fields } from "./fields.js";
import * as files from "./files.js";
import { ask, run } from "./jobs.js";
import { morph } from "./morph.js";
import { hasLeftovers, saveLeftovers, Saver } from "./saving.js";

const byId = (id) => document.getElementById(id);
const form = byId("form");
const start = JSON.parse(byId("start").textContent);
const TYPING_PAUSE = 250;
const WATCH_EVERY = 500;
const LOOKING = ["page", "show", "stock", "part", "search", "undo"]; // fields that change no download

const fields = new Fields(start.form);
let saver = new Saver(start, report);
let beforeLoading = null; // the draft's fields when files were last handed over, if it had been saved
let edits = 0; // an answer to older fields is never shown
let changes = 0; // those edits that make a download old
let drawing = null;
let uploading = Promise.resolve();
let stopDrawing = new AbortController();
let pause = null;
let focusNext = "";
let lastTypedIn = null; // further keys there belong to the same step of Undo

function say(text) {
  byId("status").textContent = text;
}

function fail(text = "") {
  byId("failure").textContent = text;
}

function report(words, isBad) {
  Object.assign(byId("saved-note"), { textContent: words, className: isBad ? "bad" : "" });
  setAddress();
}

function setAddress() {
  history.replaceState(null, "", saver.exists ? `?draft=${saver.draft.id}` : `?${fields.query()}`);
}

// The address, the links, the colours and Undo all follow the fields.
function settle() {
  setAddress();
  for (const link of document.querySelectorAll("[data-carry]")) {
    const carried = link.dataset.carry.split(" ").flatMap((name) => fields.get(name).map((value) => [name, value]));
    link.search = new URLSearchParams([...carried, [link.dataset.opens ?? "resume", "yes"]]);
  }
  for (const element of form.querySelectorAll("[data-color]")) {
    const { style } = element.id === "look" ? document.documentElement : element;
    const { color, font } = element.dataset;
    style.setProperty("--game", CSS.supports("color", color) ? color : "");
    style.setProperty("--display", font && `"${CSS.escape(font)}"`);
  }
  showTicks(form, fields);
  byId("undo-step").hidden = !fields.lastStep;
  byId("undo-step").textContent = fields.lastStep ? `Undo: ${fields.lastStep.label}` : "";
}

function show({ html, form: accepted, startsDraft, problems }) {
  const fresh = document.createElement("div");
  fresh.innerHTML = html;
  const [focused, before] = [document.activeElement, JSON.stringify(fields)];
  const hadArrivals = fields.get("incoming").length;
  if (startsDraft) {
    fields.set("undo");
    if (beforeLoading) {
      saver.save(beforeLoading);
      saver = new Saver({ id: crypto.randomUUID().slice(-12), page: start.page, revision: "" }, report);
      saver.exists = true;
    }
  }
  fields.adopt({ ...accepted, ...(fields.lastStep ? { undo: fields.get("undo") } : {}) });
  if (saver.exists && JSON.stringify(fields) !== before) saver.save(fields);
  morph(form, fresh);
  settle();
  for (const problem of form.querySelectorAll("details .problem p")) problem.closest("details").open = true;
  const wanted = focusNext ? [...form.querySelectorAll(focusNext)].at(-1) : byId(focused.id);
  if (focusNext || !focused.isConnected) (wanted ?? byId("main")).focus();
  focusNext = "";
  if (hadArrivals) form.querySelector(".drop .problem p")?.scrollIntoView({ block: "nearest" });
  say(Object.values(problems).flat().join(" ") || (byId("picture")?.alt ?? ""));
}

async function draw() {
  let news, sent;
  do {
    clearTimeout(pause);
    [pause, sent, stopDrawing] = [null, edits, new AbortController()];
    news = await run(`/${start.page}/preview`, fields.query(["undo"]), "Drawing the preview", stopDrawing);
  } while (sent !== edits);
  fail(news.failure);
  if (news.html) show(news);
  else byId("proof")?.classList.add("stale");
  form.removeAttribute("aria-busy");
  drawing = null;
}

function redraw(delay = 0) {
  edits += 1;
  form.setAttribute("aria-busy", "true");
  clearTimeout(pause);
  stopDrawing.abort();
  if (delay) pause = setTimeout(redraw, delay);
  else drawing ??= draw();
}

function outdateDownloads() {
  changes += 1;
  if (byId("receipt")?.querySelector("a")) byId("receipt").replaceChildren(byId("outdated").content.cloneNode(true));
}

// Every edit goes through here.
function change(how, { dataset = {}, name } = {}, delay = 0) {
  const isEdit = !LOOKING.includes(name);
  if (isEdit) outdateDownloads();
  if (delay && dataset.undo && lastTypedIn === name) how();
  else if (dataset.undo) fields.undoably(dataset.undo, "whole" in dataset, how);
  else if (isEdit && !delay && fields.steps.some((step) => step.whole)) fields.undoably("the last change", true, how); // or it would be lost with that step
  else {
    how();
    if (isEdit && delay) fields.keepThroughUndo(name);
  }
  lastTypedIn = delay ? name : null;
  saver.save(fields);
  settle();
  redraw(delay);
}

async function download(button) {
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  await uploading;
  if (pause) redraw();
  await drawing; // it may bring a new seed, and the download must match the preview
  button.ariaDisabled = "true";
  say("Making the files.");
  const [sent, changed, query] = [edits, changes, fields.query(["undo"])];
  if (button.name) query.set(button.name, byId(button.dataset.from)?.value ?? button.value);
  const news = await run(`/${start.page}/${button.dataset.download}`, query, "Printing");
  button.ariaDisabled = null;
  fail(news.failure);
  if (news.cancelled) {
    say("Cancelled.");
    button.focus();
  } else if (news.downloads && changed !== changes) {
    byId("receipt").replaceChildren(byId("outdated").content.cloneNode(true));
    say(byId("receipt").textContent);
  } else if (news.downloads) {
    byId("receipt").innerHTML = news.receipt;
    byId("receipt").querySelector("a").click();
    byId("receipt").scrollIntoView({ block: "nearest" });
    say("Your download is ready.");
    for (const [name, values] of Object.entries({ ...news.changes, ...news.lasting })) fields.set(name, ...values);
    fields.keepThroughUndo(...Object.keys(news.lasting));
    lastTypedIn = null;
    settle();
    if (saver.exists || start.holdsWork) saver.save(fields);
    if (drawing || pause) redraw();
  } else if (news.html && sent === edits) {
    if (button.name) delete news.form[button.name];
    show(news);
    goToProblem(button);
  }
}

function goToProblem(button) {
  (form.querySelector("[aria-invalid]") ?? button).focus();
  form.querySelector(".problem p")?.scrollIntoView({ block: "nearest" });
}

// The page's handler decides what the files are for, and whether it can use them.
async function upload(input, found) {
  form.setAttribute("aria-busy", "true");
  const news = await files.send(await found, start).catch(() => ({ failure: "Those files cannot be read." }));
  if (news.failure) {
    await drawing;
    const message = Object.assign(document.createElement("p"), { textContent: news.failure });
    input.closest(".drop, .field").querySelector(".problem").replaceChildren(message);
    form.removeAttribute("aria-busy");
    return say(news.failure);
  }
  if (!fields.get("incoming").length) beforeLoading = saver.exists ? fields.toJSON() : null;
  const incoming = [news.files, input.dataset.for].filter(Boolean).join(" ");
  change(() => fields.set("incoming", ...fields.get("incoming"), incoming), { dataset: { undo: "load files", whole: "" } });
}

function choose(control) {
  if (!control.name && !control.matches(".lock")) return;
  change(() => edit(fields, control), control, control.matches("select, [type=checkbox], [type=radio]") ? 0 : TYPING_PAUSE);
}

const isLooking = waitForChoices(form, choose);

form.addEventListener("input", ({ target }) => target.type === "file" || isLooking(target) || choose(target));

form.addEventListener("change", ({ target }) => {
  if (target.type !== "file" || !target.files.length) return;
  const found = files.chosen(target);
  target.value = "";
  uploading = uploading.then(() => upload(target, found));
});

// A field that was left blank, or a page past the last, shows what the server put in it, once the caret has gone.
form.addEventListener("focusout", ({ target }) => {
  if (target.type === "text" && target.name && (!target.value || target.name === "page") && !form.ariaBusy) target.value = target.defaultValue;
});

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.dataset.download) return download(button);
  if (button.id === "enlarge") return (button.ariaPressed = String(document.body.classList.toggle("enlarged")));
  if (button.id === "find-problem") return goToProblem(button);
  focusNext = button.dataset.focus ?? "";
  change(() => press(fields, button), button);
});

form.addEventListener("submit", (event) => event.preventDefault());

byId("undo-step").addEventListener("click", () => {
  fields.undo();
  lastTypedIn = null;
  outdateDownloads();
  saver.save(fields);
  settle();
  redraw();
  if (!fields.lastStep) byId("main").focus();
});

// Files may be dropped anywhere on a page that takes them. On any other, the browser must not leave to show them.
for (const name of ["dragover", "dragleave", "drop"]) {
  addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    byId("drop")?.classList.toggle("over", name === "dragover");
    if (name !== "drop") return;
    if (!byId("drop")) return fail("This page takes no files.");
    const found = files.dropped(event.dataTransfer);
    uploading = uploading.then(() => upload(byId("choose"), found));
  });
}

let stopChecking = new AbortController();

async function check() {
  if (!byId("check")) return;
  stopChecking.abort();
  const mine = (stopChecking = new AbortController());
  byId("check").ariaBusy = "true";
  const news = await run("/check/report", null, "Checking the game", mine);
  if (mine !== stopChecking) return;
  if (news.html) byId("check").innerHTML = news.html;
  else byId("check").textContent = news.failure ?? "Cancelled. Save a file to check again.";
  byId("check").ariaBusy = null;
}

// The workbench's files and the printer's settings can change from outside.
// A server that has come back owes the page a preview, and no longer has its downloads.
async function watch(seen) {
  const { stamp } = document.hidden ? { stamp: seen } : await ask("/stamp");
  if (stamp !== seen && stamp !== undefined) {
    outdateDownloads();
    redraw();
    check();
  }
  setTimeout(watch, WATCH_EVERY, stamp);
}

// An edit made just before this page opened may not be in it.
async function missedEdit() {
  form.inert = true;
  const isMine = ({ id, page }) => id === start.id || (start.isLatest && start.holdsWork && page === start.page);
  const own = (await saveLeftovers()).findLast(isMine);
  form.inert = false;
  return own && `${own.tab}.${own.count}` !== start.revision && own.savedAs;
}

form.setAttribute("aria-busy", "true");
const missed = hasLeftovers() && (await missedEdit());
if (missed) location.replace(`?draft=${missed}&at=${Date.now()}`);
else {
  if (saver.exists) byId("saved-note").textContent = "Draft saved.";
  settle();
  redraw();
  check();
  watch(start.stamp);
}
