const KILOBYTE = 1024;

/** Of a file that the page opens, and of what a link unpacks to. The longest replay allowed fits. */
export const LARGEST_FILE = 16 * KILOBYTE * KILOBYTE;
export const LONGEST_LINK = 128 * KILOBYTE;
export const DEEPEST_NESTING = 32;

export function describeSize(bytes: number): string {
  const kilobytes = bytes / KILOBYTE;
  return kilobytes < KILOBYTE ? `${kilobytes} kB` : `${kilobytes / KILOBYTE} MB`;
}
