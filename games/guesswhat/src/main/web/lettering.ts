/** Longer texts are set smaller, so that none pushes the rest off the screen. */
export function lengthOf(text: string): string {
  return text.length > 140 ? "long" : text.length > 55 ? "medium" : "short";
}
