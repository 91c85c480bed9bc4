import "./home.css";
import "./welcome.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { useStore } from "../../lib";
import { Page } from "../../page";
import { serverInfo, session, useOfferedGames } from "../../state";
import { Button, Dialog, Icon } from "../../ui";
import { CardFan } from "../../ui/cards/CardFace";
import { RegisterOffer, SignInOffer } from "../accounts/AccountPages";
import { GuestForm, RegisterForm, SignInForm } from "../accounts/forms";
import { GameShelf } from "./GameShelf";
import { JoinByCodeDialog } from "./JoinByCodeDialog";
import { PlayBots } from "./PlayBots";

/** A first visit: what Parlor is, and the ways in. */
export function WelcomePage() {
  const games = useOfferedGames();
  const { guestsOpen, registrationOpen } = useStore(serverInfo);
  const [asking, setAsking] = useState<"nickname" | "code">();
  const dismiss = () => setAsking(undefined);
  // The home page takes this one's place at the same address, so nothing else scrolls it up.
  useLayoutEffect(
    () => () => {
      if (session.value) scrollTo(0, 0);
    },
    [],
  );
  return (
    <Page layout="welcome centring">
      <section class="welcome-play one-column">
        <div class="pitch">
          {/* Parlor's emblem at full size: a lamplit arch, with a game going on inside. */}
          <div class="lit-window">
            <CardFan cards={["JC", "QD", "AS", "KH"]} />
          </div>
          <h1>
            Game night, <em>wherever you are</em>
          </h1>
          <p class="muted">Cards and party games with friends, on any phone or computer.</p>
          <div class="actions">
            {guestsOpen && (
              <Button kind="primary" onClick={() => setAsking("nickname")}>
                Play as a guest
              </Button>
            )}
            <Button onClick={() => setAsking("code")}>I have a code</Button>
          </div>
        </div>
        {guestsOpen && (
          <div class="hub-shortcuts">
            <PlayBots />
            {games.map(({ id, Teaser }) => Teaser && <Teaser key={id} />)}
          </div>
        )}
        <GameShelf games={games} />
      </section>
      <section class="paper panel">
        <h2>{registrationOpen ? "Create your account" : "Welcome back"}</h2>
        {registrationOpen ? <RegisterForm /> : <SignInForm />}
        {registrationOpen ? <SignInOffer /> : <RegisterOffer />}
      </section>
      <ul class="promises muted">
        <li>
          <Icon name="link" /> Send a link. There is nothing to install.
        </li>
        <li>
          <Icon name="bot" /> A player short? A bot takes the seat.
        </li>
        <li>
          <Icon name="saved" /> Lose your signal and keep your hand.
        </li>
      </ul>
      {asking === "nickname" && (
        <Dialog title="Play as a guest" onClose={dismiss}>
          <GuestForm action="Let's play" />
        </Dialog>
      )}
      {asking === "code" && <JoinByCodeDialog onClose={dismiss} />}
    </Page>
  );
}
