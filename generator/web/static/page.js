// The page's one form: send it whenever it changes, and show the form that the server sends back.

import { ask, run } from "./jobs.js";
import { morph } from "./morph.js";

const byId = (id) => document.getElementById(id);
const words = (text) => (text ?? "").split(" ").filter(Boolean);
const form = byId("form");
const { pageName, mostBytes, tooLarge } = form.dataset;
const TYPING_PAUSE = 250;
const WATCH_EVERY = 500;
const DATA_FILE = /\.(ya?ml|json|[ct]sv|txt|xls[xm]?|ods|db|jsonl)$/i;

let amendments = []; // what buttons have asked for, until the server's form shows it
let edits = 0; // an answer to an older form is never shown
let drawing = null;
let stopDrawing = new AbortController();
let pause = null;
let focusNext = "";

function read(source) {
  const fields = new URLSearchParams();
  for (const control of source.querySelectorAll("input[name], select[name], textarea[name]")) {
    const lock = control.dataset.lock && source.querySelector(`#${CSS.escape(control.dataset.lock)}`);
    const off = control.matches("[type=checkbox], [type=radio]") ? !control.checked : lock && !lock.checked;
    if (control.value && !off) fields.append(control.name, control.value);
  }
  return fields;
}

function amended() {
  const fields = read(form);
  for (const amend of amendments) amend(fields);
  return fields;
}

// A control's data-resets lists the starts of the names that it makes meaningless.
function reset({ dataset }) {
  const [starts, spared] = [words(dataset.resets), words(dataset.spare)];
  amendments.push((fields) => {
    for (const name of [...fields.keys()]) {
      if (starts.some((start) => name.startsWith(start)) && !spared.includes(name)) fields.delete(name);
    }
  });
}

function set(name, value) {
  amendments.push((fields) => fields.set(name, value));
}

function say(text) {
  byId("status").textContent = text;
}

function fail(text = "") {
  byId("failure").textContent = text;
}

// The address, the links and the colours all follow the form.
function settle(fields) {
  history.replaceState(null, "", `?${fields}`);
  for (const link of document.querySelectorAll("[data-carry]")) {
    link.search = new URLSearchParams([...fields].filter(([name]) => words(link.dataset.carry).includes(name)));
  }
  for (const element of form.querySelectorAll("[data-color]")) {
    const { style } = element.id === "look" ? document.documentElement : element;
    const { color, font } = element.dataset;
    style.setProperty("--game", CSS.supports("color", color) ? color : "");
    style.setProperty("--display", font && `"${CSS.escape(font)}"`);
  }
  for (const problem of form.querySelectorAll("details .problem p")) problem.closest("details").open = true;
}

function show({ html, problems }) {
  const fresh = document.createElement("div");
  fresh.innerHTML = html;
  const fields = read(fresh);
  const focused = document.activeElement;
  morph(form, fresh);
  settle(fields);
  if (focusNext || !focused.isConnected) (byId(focusNext || focused.id) ?? byId("main")).focus();
  focusNext = "";
  say(Object.values(problems).flat().join(" ") || (byId("picture")?.alt ?? ""));
}

async function draw() {
  form.setAttribute("aria-busy", "true");
  let news, sent;
  do {
    clearTimeout(pause);
    [pause, sent, stopDrawing] = [null, edits, new AbortController()];
    news = await run(`/${pageName}/preview`, amended(), "Drawing the preview", stopDrawing);
  } while (sent !== edits);
  fail(news.failure);
  if (news.html) {
    amendments = [];
    show(news);
  } else byId("proof")?.classList.add("stale");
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

async function download(button) {
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  if (pause) redraw();
  await drawing; // it may bring a new seed, and the download must match the preview
  button.ariaDisabled = "true";
  say("Making the files.");
  const sent = edits;
  const news = await run(`/${pageName}/${button.dataset.download}`, amended(), "Printing");
  button.ariaDisabled = null;
  fail(news.failure);
  if (news.cancelled) {
    say("Cancelled.");
    button.focus();
  } else if (news.downloads) {
    byId("receipt").innerHTML = news.receipt;
    byId("receipt").querySelector("a").click();
    say("Your download is ready.");
  } else if (news.html && sent === edits) {
    show(news);
    (form.querySelector("[aria-invalid]") ?? button).focus();
    form.querySelector(".problem p")?.scrollIntoView({ block: "nearest" });
  }
}

async function upload(input, chosen) {
  // A folder's own name is no part of the paths that its files use, and hidden files are nobody's business.
  const files = [...chosen]
    .map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name, file])
    .filter(([name]) => !/(^|\/)\./.test(name));
  const body = new FormData();
  for (const [name, file] of files) body.append("file", file, name);
  // A picture or a handout on its own is one that the files before it were missing.
  const beside = byId("f-files").value;
  const extra = input.dataset.add || (beside && !files.some(([name]) => DATA_FILE.test(name)));
  if (extra) body.append("beside", beside);
  input.value = "";
  if (!files.length) return;
  form.setAttribute("aria-busy", "true");
  const size = files.reduce((sum, [, file]) => sum + file.size, 0);
  const news = size > mostBytes ? { failure: tooLarge } : await ask("/uploads", { method: "POST", body });
  if (news.failure) {
    const message = Object.assign(document.createElement("p"), { textContent: news.failure });
    input.closest(".drop, .field").querySelector(".problem").replaceChildren(message);
    form.removeAttribute("aria-busy");
    return say(news.failure);
  }
  set("files", news.files);
  if (!extra) {
    reset(input);
    for (const [name, value] of new URLSearchParams(input.dataset.then)) set(name, value);
  }
  if (input.dataset.add) amendments.push((fields) => files.forEach(([name]) => fields.append(input.dataset.add, name)));
  redraw();
}

// The ticked cards' numbers as runs, such as 1-4,9, which keeps the address short.
function tickedCards() {
  const runs = [];
  for (const { dataset } of form.querySelectorAll("[data-card]:checked")) {
    if (runs.at(-1)?.at(-1) === dataset.card - 1) runs.at(-1)[1] = +dataset.card;
    else runs.push([+dataset.card]);
  }
  return runs.map((each) => each.join("-")).join(",") || "none";
}

form.addEventListener("input", ({ target }) => {
  if (target.type === "file") return;
  if (target.dataset.lock) byId(target.dataset.lock).checked = target.value !== "";
  if (target.dataset.card) set("ticked", tickedCards());
  if (target.name === "seed") set("seed", target.value); // typing overrules a roll that is still on its way
  reset(target);
  redraw(target.matches("select, [type=checkbox], [type=radio]") ? 0 : TYPING_PAUSE);
});

form.addEventListener("change", ({ target }) => target.type === "file" && upload(target, target.files));

// A field that was left blank shows what the server put in it, once the caret has gone.
form.addEventListener("focusout", ({ target }) => {
  if (target.type === "text" && !target.value && !form.ariaBusy) target.value = target.defaultValue;
});

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.dataset.download) return download(button);
  reset(button);
  if (button.name) set(button.name, button.value);
  focusNext = button.dataset.focus ?? "";
  redraw();
});

form.addEventListener("submit", (event) => event.preventDefault());

// Files may be dropped anywhere on a page that takes them.
for (const name of ["dragover", "dragleave", "drop"]) {
  addEventListener(name, (event) => {
    if (!byId("drop") || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    byId("drop").classList.toggle("over", name === "dragover");
    if (name === "drop") upload(byId("choose"), event.dataTransfer.files);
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

async function watch(seen) {
  const { stamp = seen } = await ask("/stamp");
  if (stamp !== seen) {
    redraw();
    check();
  }
  setTimeout(watch, WATCH_EVERY, stamp);
}

settle(read(form));
redraw();
check();
if (form.dataset.stamp) watch(form.dataset.stamp);
