/** The modules and style sheets that a page fetches once it knows that it needs them. */

import { fileAddress } from "./addresses.js";

/** It fetches all that the module needs at once: see server/api/client.py. @param {string} path */
export async function importModule(path) {
  const list = document.querySelector("meta[name=mindtable-needs]")?.getAttribute("content");
  /** @type {string[]} */
  const needs = JSON.parse(list ?? "{}")[path] ?? [];
  const modules = [path, ...needs].map((module) => import(fileAddress(module)));
  return (await Promise.all(modules).catch(notLoaded))[0];
}

/** Where games share a style sheet, the first to ask waits for it. @param {string} path */
export async function addStyles(path) {
  const href = fileAddress(path);
  if ([...document.querySelectorAll("link")].some((link) => link.href === href)) return;
  await new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  }).catch(notLoaded);
}

/** @param {unknown} cause @returns {never} */
function notLoaded(cause) {
  const words = "Part of this page did not load. Check your connection, and try again.";
  throw Object.assign(new Error(words), { cause });
}
