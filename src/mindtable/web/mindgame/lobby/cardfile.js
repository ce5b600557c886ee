/** Turns a chosen file into text. The server reads the cards in it. */

const MOST_KIB = 64;

/** Throws a message for the host. @param {File} file */
export async function readCardFile(file) {
  if (/\.(xlsx?|ods|numbers)$/i.test(file.name)) {
    throw new Error("It is a workbook: save its sheet as CSV.");
  }
  if (file.size > MOST_KIB * 1024) {
    throw new Error(`It is too large: a card file may have at most ${MOST_KIB} KiB.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // As Excel saves its plain "CSV".
    if (/\.csv$/i.test(file.name)) return new TextDecoder("windows-1252").decode(bytes);
    throw new Error("It is not text that we can read: save it as UTF-8.");
  }
}

/** By its byte-order mark, or by the zero half of its first letter. @param {Uint8Array} bytes */
function encodingOf([first, second]) {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}
