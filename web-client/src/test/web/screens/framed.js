import { Avatar, Button, html, useState } from "../../../main/resources/web/sdk/1.js";

export default function Screen({ table, you, players, move }) {
  const [answers, setAnswers] = useState([]);
  if (table.broken) throw new Error("Planted");
  async function roll() {
    const accepted = await move({ type: "roll" });
    setAnswers((earlier) => [...earlier, accepted]);
  }
  return html`
    <output id="props">${JSON.stringify({ pot: table.pot, seat: you?.seat, players })}</output>
    <output id="answers">${answers.join()}</output>
    <span id="face"><${Avatar} seat=${1} /></span>
    <${Button} onClick=${roll}>Roll<//>
  `;
}
