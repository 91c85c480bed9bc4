import { html } from "/sdk/1.js";

/** Drawn again for each view. A spectator has no `you`. */
export default function Screen({ table, you, move }) {
  const cells = table.cells.map((mark, cell) => {
    const legal = you?.legal.find((each) => each.cell === cell);
    const label = `Cell ${cell + 1}: ${mark || "empty"}`;
    return html`<button type="button" aria-label=${label} disabled=${!legal}
      onClick=${() => move(legal)}>${mark}</button>`;
  });
  return html`<div class="mygame-board">${cells}</div>
    ${you && html`<p>You are ${you.seat === 0 ? "X" : "O"}.</p>`}`;
}
