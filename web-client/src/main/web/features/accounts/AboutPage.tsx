import "./about.css";
import { useStore } from "../../lib";
import { Page } from "../../page";
import { accountStatus, serverInfo, termsOf, useServerName } from "../../state";

/** The house rules, whom to ask, and any mute of one's own. */
export function AboutPage() {
  const { houseRules, contact } = useStore(serverInfo);
  const { mute } = useStore(accountStatus);
  return (
    <Page title="About this server" layout="column about">
      <h1>
        About <bdi>{useServerName()}</bdi>
      </h1>
      {mute && (
        <section class="panel">
          <h2>You have been muted</h2>
          <p>{termsOf(mute)}</p>
          <p class="muted">
            You can play, but not chat, react, write captions or questions, or change your name.
          </p>
        </section>
      )}
      {houseRules && (
        <section class="panel">
          <h2>House rules</h2>
          <div class="house-rules">
            {houseRules.split("\n").map((line, index) => (
              <p key={index} dir="auto">
                {line}
              </p>
            ))}
          </div>
        </section>
      )}
      <section class="panel">
        <h2>If something is wrong</h2>
        <p>
          Tap the flag beside a person, a line of chat, a caption or a picture to report it. An
          administrator reads it, and you hear how it ended.
        </p>
        {contact && (
          <p>
            To reach whoever runs this server: <bdi>{contact}</bdi>
          </p>
        )}
      </section>
    </Page>
  );
}
