// Offsets, counts and colours as the page writes them.

const COLOURS = 8;

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

/** @param {number} value */
export function hex(value, digits = 1) {
  return value.toString(16).padStart(digits, "0");
}

/** @param {number} offset */
export function bothBases(offset) {
  return offset < 10 ? String(offset) : `${offset} (0x${hex(offset)})`;
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text such as "24,000" or "0x5dc0" */
export function parseNumber(text) {
  const digits = text.trim().replaceAll(/[,_]/g, "");
  return /^(\d+|0x[\da-f]+)$/i.test(digits) ? Number(digits) : undefined;
}

/** @param {number} colour the server's hash of a slot */
export function colourClass(colour) {
  return `c${colour % COLOURS}`;
}

/**
 * The indices that follow an array's path in the path of something inside it.
 * @param {string} array
 * @param {string} id
 */
export function indicesIn(array, id) {
  const indices = id.startsWith(array) ? /^(\[\d+])+/.exec(id.slice(array.length)) : null;
  return indices?.[0].match(/\d+/g)?.map(Number) ?? [];
}
