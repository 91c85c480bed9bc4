/** The key codes of Back on LG's and Samsung's remotes, which give that key no usable name. */
const BACK_CODES = [461, 10009];
const BACK_KEYS = ["Backspace", "Escape", "GoBack", "BrowserBack"];

export function isBack({ key, keyCode }: KeyboardEvent): boolean {
  return BACK_KEYS.includes(key) || BACK_CODES.includes(keyCode);
}

/** A place on a keyboard. `across` is a share of its width, since rows differ in length. */
export interface Spot {
  row: number;
  across: number;
}

export function spotOf(rows: unknown[][], row: number, column: number): Spot {
  return { row, across: (column + 0.5) / (rows[row]?.length ?? 1) };
}

export function columnAt(rows: unknown[][], { row, across }: Spot): number {
  return Math.floor(across * (rows[row]?.length ?? 1));
}

/** Where an arrow key leads. Every edge leads round to the opposite one, which saves presses. */
export function moved(rows: unknown[][], from: Spot, key: string): Spot | undefined {
  const round = (index: number, length = 1) => (index + length) % length;
  const sideways = (step: number) =>
    spotOf(rows, from.row, round(columnAt(rows, from) + step, rows[from.row]?.length));
  switch (key) {
    case "ArrowLeft":
      return sideways(-1);
    case "ArrowRight":
      return sideways(1);
    case "ArrowUp":
      return { ...from, row: round(from.row - 1, rows.length) };
    case "ArrowDown":
      return { ...from, row: round(from.row + 1, rows.length) };
  }
}
