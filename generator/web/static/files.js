// Files that are chosen or dropped, as pairs of a path and a file.

import { ask } from "./jobs.js";

const HIDDEN = /(^|\/)\./;

// A folder's own name is no part of the paths that its files use.
export const chosen = (input) => [...input.files].map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name, file]);

export async function dropped(transfer) {
  const [entries, loose] = [[...transfer.items].map((item) => item.webkitGetAsEntry?.()), [...transfer.files]];
  if (!entries.some((entry) => entry?.isDirectory)) return loose.map((file) => [file.name, file]);
  const found = (await Promise.all(entries.filter(Boolean).map(inside))).flat();
  return found.map(([path, file]) => [path.replace(entries.length === 1 ? /^\/[^/]*\// : /^\//, ""), file]);
}

async function inside(entry) {
  if (entry.isFile) return [[entry.fullPath, await new Promise((resolve, reject) => entry.file(resolve, reject))]];
  const [reader, found] = [entry.createReader(), []];
  for (let some; (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const each of some.filter(({ name }) => !HIDDEN.test(name))) found.push(...(await inside(each)));
  }
  return found;
}

export async function send(files, { mostBytes, tooLarge }) {
  const wanted = files.filter(([name]) => !HIDDEN.test(name));
  if (wanted.reduce((sum, [, file]) => sum + file.size, 0) > mostBytes) return { failure: tooLarge };
  const body = new FormData();
  for (const [name, file] of wanted) body.append("file", file, name);
  return ask("/uploads", { method: "POST", body });
}
