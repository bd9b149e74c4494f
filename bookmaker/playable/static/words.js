// The `play.` phrases of the book's language, without that prefix.

/** @typedef {(key: string, values?: Record<string, string | number>) => string} Say */

/**
 * @param {Record<string, string>} phrases
 * @returns {Say}
 */
export function speaker(phrases) {
  return (key, values = {}) => phrases[key].replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}
