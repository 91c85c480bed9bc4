import "./choices.css";
import { FinerPoints, Step, Steps } from "parlor/kit";
import { Art } from "./Art";

export function HowToPlay() {
  return (
    <>
      <Steps>
        <Step title="Read the question" picture={<Art />}>
          A pack asks the questions, or you take turns to make them up. Everyone else races to
          answer.
        </Step>
        <Step title="Type the answer" picture={<Typed />}>
          You have three attempts, and the first to get it scores 10. Capitals and accents don't
          matter.
        </Step>
        <Step title="Or pick one" picture={<Picked />}>
          With choices you get one tap. Everyone who is right scores, from 10 for the quickest down
          to 5.
        </Step>
      </Steps>
      <FinerPoints>
        <p>
          A misspelling, a plural or a word too many or few is <b>close</b>. The other guessers
          don't see it, and three a round cost no attempt. Numbers can be words.
        </p>
        <p>
          Whoever asked can accept any typed guess until the next round begins. With a pack, the
          host can, while the answer is on show. The earliest accepted guess has the points.
        </p>
        <p>
          When you take turns, whoever has waited longest asks next, and can draw a question if they
          are stuck. They cannot guess, or say the answer in the chat.
        </p>
        <p>
          Friends can join at any time. After the last round, or when the host ends the game, the
          most points win. In teams, the members' points add up.
        </p>
      </FinerPoints>
    </>
  );
}

function Typed() {
  return (
    <div class="gw-art gw-pictured fill centring">
      <s>Sydney</s>
      <span>
        Canberra <b class="gw-points">+10</b>
      </span>
    </div>
  );
}

function Picked() {
  return (
    <div class="gw-art gw-pictured fill centring">
      <ol class="gw-choices">
        {["Cat", "Owl", "Bee", "Fox"].map((text) => (
          <li key={text}>
            <span class="gw-choice centring">{text}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
