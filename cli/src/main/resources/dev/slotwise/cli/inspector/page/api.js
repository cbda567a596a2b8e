// Calls to the server.
/** @import {Calls} from "./types.js" */

/** The server's "no", with a sentence for the user. */
export class Refusal extends Error {
  /** @param {{error: string, code?: string}} answer */
  constructor(answer) {
    super(answer.error);
    this.code = answer.code;
  }
}

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name][0]} request
 * @returns {Promise<Calls[Name][1]>}
 */
export async function call(name, request) {
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  }).catch(() => {
    throw new Error("The inspector does not answer.");
  });
  /** @type {unknown} */
  const answer = await response.json();
  if (!response.ok) throw new Refusal(/** @type {{error: string}} */ (answer));
  return /** @type {Calls[Name][1]} */ (answer);
}

/**
 * Gives a refusal as a value, for callers that show it in place. Other failures still throw.
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T | Refusal>}
 */
export async function orRefusal(answer) {
  try {
    return await answer;
  } catch (failure) {
    if (failure instanceof Refusal) return failure;
    throw failure;
  }
}
