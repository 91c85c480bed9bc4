import "./home.css";
import { useContext, useState } from "preact/hooks";
import { listed, useStore } from "../../lib";
import { Page } from "../../page";
import { Catalog, serverInfo } from "../../state";
import { Button, Dialog, Icon } from "../../ui";
import { CardFan } from "../../ui/cards/CardFace";
import { RegisterOffer, SignInOffer } from "../accounts/AccountPages";
import { GuestForm, RegisterForm, SignInForm } from "../accounts/forms";
import { JoinByCodeDialog } from "./JoinByCodeDialog";
import { PlayBots } from "./PlayBots";

/** A first visit: what Parlor is, and the ways in. */
export function WelcomePage() {
  const games = useContext(Catalog);
  const { guestsOpen, registrationOpen } = useStore(serverInfo);
  const [asking, setAsking] = useState<"nickname" | "code">();
  const dismiss = () => setAsking(undefined);
  return (
    <Page layout="welcome centring">
      <section class="pitch">
        <div class="pitch-part">
          {/* Parlor's emblem at full size: a lamplit arch, with a game going on inside. */}
          <div class="lit-window">
            <CardFan cards={["JC", "QD", "AS", "KH"]} />
          </div>
          <h1>
            Game night, <em>wherever you are</em>
          </h1>
          <p class="muted">
            Play {listed(games.map(({ name }) => name.replaceAll(" ", "\u00a0")))} with friends, on
            any phone or computer.
          </p>
        </div>
        <div class="pitch-part">
          <div class="actions">
            {guestsOpen && (
              <Button kind="primary" onClick={() => setAsking("nickname")}>
                Play as a guest
              </Button>
            )}
            <Button onClick={() => setAsking("code")}>I have a code</Button>
          </div>
          {guestsOpen && <PlayBots />}
          {guestsOpen && games.map(({ id, Teaser }) => Teaser && <Teaser key={id} />)}
        </div>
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
