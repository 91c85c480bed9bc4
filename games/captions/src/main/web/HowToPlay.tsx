import "./board.css";
import "./reveal.css";
import { FinerPoints, Icon, Step, Steps } from "parlor/kit";
import { Art } from "./Art";

export function HowToPlay() {
  return (
    <>
      <Steps>
        <Step title="Write a caption" picture={<Art />}>
          Everyone sees the same picture, and has a minute to write the funniest line for it.
        </Step>
        <Step
          title="Vote"
          picture={
            <div class="cc-game cc-pictured fill centring">
              <p class="cc-card cc-text">Quack, good sir</p>
              <p class="cc-card cc-text best row">
                Put it on my bill <Icon name="check" />
              </p>
            </div>
          }
        >
          The captions are shown without names. Pick the best one that isn't yours.
        </Step>
        <Step
          title="Find out who wrote it"
          picture={
            <div class="cc-game cc-pictured fill centring">
              <p class="cc-card cc-text best">Put it on my bill</p>
              <p class="cc-author row">
                You <b class="cc-points">+30</b>
              </p>
            </div>
          }
        >
          Each vote for your caption is worth 10 points. The highest total wins.
        </Step>
      </Steps>
      <FinerPoints>
        <p>
          You can change your caption until everyone's is in. What you have typed is sent by itself
          when the time runs out.
        </p>
        <p>
          Spectators vote too, and their favourite gets 10 points. With more than eight captions,
          each voter is given eight.
        </p>
        <p>If two people write the same caption, it is shown once and scores for both.</p>
      </FinerPoints>
    </>
  );
}
