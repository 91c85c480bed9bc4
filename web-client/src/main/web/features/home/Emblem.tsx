import { CardFan } from "../../ui/cards/CardFan";

/** Parlor's emblem at full size: a lamplit arch, with a game going on inside. */
export function Emblem() {
  return (
    <div class="lit-window">
      <CardFan cards={["JC", "QD", "AS", "KH"]} />
    </div>
  );
}
