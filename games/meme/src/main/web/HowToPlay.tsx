import "./captions.css";
import "./picture.css";
import "./how-to-play.css";
import { classes, FinerPoints, Step, Steps } from "parlor/kit";
import { Art, Cat } from "./Art";

export function HowToPlay() {
  return (
    <>
      <Steps>
        <Step title="See the picture" picture={<Cat />}>
          Each round shows a picture and seven captions. Only two of them were written for it.
        </Step>
        <Step title="Pick a caption" picture={<Captions />}>
          Choose one that belongs. You have 30 seconds, and your first tap is final.
        </Step>
        <Step
          title="Score"
          picture={
            <>
              <Art />
              <b class="meme-burst meme-pictured-points centring">+5</b>
            </>
          }
        >
          Either of the two scores 5 points, and any other nothing. The highest total wins.
        </Step>
      </Steps>
      <FinerPoints>
        <p>
          Play alone, or with up to 20 people, who get the same pictures at once and may join at any
          time. Choices stay secret until everyone's is in.
        </p>
        <p>
          On a keyboard, press <b>1</b> to <b>7</b> to choose.
        </p>
      </FinerPoints>
    </>
  );
}

function Captions() {
  return (
    <div class="meme-art meme-pictured-captions one-column fill">
      {["Nailed it", "Wait, what?", "Not again"].map((caption, index) => (
        <div key={caption} class={classes("meme-caption row", index === 1 && "best")}>
          <span class="meme-key centring">{index + 1}</span>
          {caption}
        </div>
      ))}
    </div>
  );
}
