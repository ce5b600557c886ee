/**
 * Fails if the client uses something that the oldest supported Safari lacks.
 *
 *     node scripts/old_safari/check.js [FOLDER]
 *
 * A file that tests for a feature first, or does well without it, says so in a comment, by the name
 * that this prints: `Not in Safari 15: wakeLock, Notification. The reason.` Styles within
 * `@supports` need no comment. A file that is not ours has that comment in the `.d.ts` beside it.
 */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inScript } from "./scripts.js";
import { inStyles } from "./styles.js";
import { SAFARI } from "./support.js";

const ALLOWANCE = new RegExp(`Not in Safari ${SAFARI}: (.+?)\\.\\s`, "g");

/** @param {string} path @returns {string[]} */
function complaints(path) {
  const source = readFileSync(path, "utf8");
  const types = path.replace(/\.js$/, ".d.ts");
  const comments = readFileSync(existsSync(types) ? types : path, "utf8");
  const allowed = [...comments.matchAll(ALLOWANCE)].flatMap(([, names]) => names.split(", "));
  try {
    const found = (path.endsWith(".css") ? inStyles : inScript)(source);
    const unused = allowed.filter((name) => !found.some((it) => it.name === name));
    return [
      ...found
        .filter(({ name }) => !allowed.includes(name))
        .map(({ name, line }) => `${path}:${line}: Safari ${SAFARI} lacks ${name}`),
      ...unused.map((name) => `${path}: ${name} is allowed, but needs no allowance`),
    ];
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return [`${path}: Safari ${SAFARI} cannot read this: ${error.message}`];
  }
}

const folder = process.argv[2] ?? "src/mindtable/web";
const all = readdirSync(folder, { recursive: true })
  .filter((file) => /\.(css|js)$/.test(file))
  .sort()
  .flatMap((file) => complaints(join(folder, file)));
for (const line of all) console.log(line);
process.exitCode = all.length ? 1 : 0;
