import { useState } from "preact/hooks";
import type { EventFormat } from "protocol";
import { Link } from "../../browser/router";
import { dayAndTime, dotted, listed } from "../../lib";
import { PushOffer } from "../../page";
import { gameName, useOfferedGames } from "../../state";
import {
  Captioned,
  ChoiceList,
  Confirm,
  Dialog,
  DialogButton,
  Field,
  Form,
  Switch,
} from "../../ui";
import { FORMATS } from "../events/formats";
import { scheduleOf, showBesideTime, whenOf } from "../setup/WhenEditor";
import { useClub } from "./club";

const OPENS_BEFORE_MILLIS = 15 * 60_000;

/** The club's next night, and who is coming. */
export function NightPlanPanel() {
  const { club, me, act } = useClub();
  const { night, members, organiser } = club;
  const plan = (close: () => void) => <PlanDialog onClose={close} />;
  if (!night) {
    return (
      <section class="panel" aria-label="Next night">
        <div class="row">
          <h2 class="grow">Next night</h2>
          {organiser && (
            <DialogButton small icon="calendar" dialog={plan}>
              Plan one
            </DialogButton>
          )}
        </div>
        <p class="muted">None is planned.</p>
      </section>
    );
  }
  const answered = (coming: boolean) =>
    members
      .filter((member) => member.coming === coming)
      .map(({ user }) => (user.id === me ? "You" : user.name));
  const isOver =
    !!night.format && !!night.room && !club.rooms.some(({ room }) => room === night.room);
  const mine = members.find(({ user }) => user.id === me)?.coming;
  return (
    <section class="paper panel" aria-label="Next night">
      <div class="row">
        <div class="grow">
          <h2>{dayAndTime.format(night.startsAt)}</h2>
          <p class="muted">
            {dotted(
              gameName(night.game),
              night.format && FORMATS[night.format].name,
              night.weekly && "Every week",
            )}
          </p>
        </div>
        {organiser && (
          <DialogButton small aria-label="Change the night" dialog={plan}>
            Change
          </DialogButton>
        )}
      </div>
      {night.room && (
        <Link class={isOver ? "button" : "button primary"} to={`/r/${night.room}`}>
          {isOver ? "See how it went" : "Join now"}
        </Link>
      )}
      {!night.room && night.startsAt - Date.now() < OPENS_BEFORE_MILLIS && (
        <p class="muted">It opens within a minute.</p>
      )}
      {!isOver && (
        <fieldset class="option-choices wrapping" aria-label="Will you come?">
          <ChoiceList
            group="coming"
            of={[true, false]}
            chosen={mine}
            onChoose={(coming) => act("PUT", "/night/answer", { startsAt: night.startsAt, coming })}
          >
            {(coming) => (coming ? "I'm coming" : "Not this time")}
          </ChoiceList>
        </fieldset>
      )}
      <div class="stack">
        {answered(true).length > 0 && (
          <Captioned label={`${answered(true).length} coming`} note={listed(answered(true))} />
        )}
        {answered(false).length > 0 && (
          <Captioned
            label={`${answered(false).length} not coming`}
            note={listed(answered(false))}
          />
        )}
      </div>
      <PushOffer why="Be reminded of club nights" />
    </section>
  );
}

function PlanDialog({ onClose }: { onClose(): void }) {
  const {
    club: { night },
    change,
    act,
  } = useClub();
  const games = useOfferedGames();
  const [game, setGame] = useState(
    games.find(({ id }) => id === night?.game) ??
      games.find(({ eventFormats }) => eventFormats) ??
      games[0],
  );
  const [wanted, setFormat] = useState<EventFormat | "table">(
    night ? (night.format ?? "table") : "rotation",
  );
  const [weekly, setWeekly] = useState(night?.weekly ?? true);
  const formats = [...(game?.eventFormats ?? []), "table" as const];
  const format = formats.includes(wanted) ? wanted : formats[0];
  async function save({ startsAt: at = "" }: Record<string, string>) {
    const { startsAt } = scheduleOf({ ...whenOf(), mode: "planned", at });
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    await change("PUT", "/night", {
      game: game?.id,
      format: format === "table" ? undefined : format,
      startsAt,
      timeZone,
      weekly,
    });
    onClose();
  }
  const callOff = (close: () => void) => (
    <Confirm
      title="Call the night off?"
      action="Call it off"
      onConfirm={() => {
        act("DELETE", "/night");
        onClose();
      }}
      onClose={close}
    >
      Members are told.{night?.room && " What has already opened stays open."}
      {night?.weekly && " It stops for every week. To skip only this one, change the day instead."}
    </Confirm>
  );
  return (
    <Dialog title="Plan a night" onClose={onClose}>
      <Form action="Save and tell the club" submit={(values) => save(values).catch(showBesideTime)}>
        <Field
          label="Day and time"
          name="startsAt"
          type="datetime-local"
          defaultValue={whenOf(night).at}
          hint="It opens by itself a quarter of an hour before, with a reminder."
        />
        <Switch label="Every week" on={weekly} onChange={setWeekly} />
        <fieldset>
          <legend>Game</legend>
          <div class="option-choices wrapping">
            <ChoiceList group="game" of={games} chosen={game} onChoose={setGame}>
              {({ name }) => name}
            </ChoiceList>
          </div>
        </fieldset>
        {formats.length > 1 && (
          <fieldset>
            <legend>Format</legend>
            <div class="option-choices wrapping">
              <ChoiceList group="format" of={formats} chosen={format} onChoose={setFormat}>
                {(each) => (each === "table" ? "One table" : FORMATS[each].name)}
              </ChoiceList>
            </div>
          </fieldset>
        )}
      </Form>
      {night && (
        <DialogButton kind="quiet" dialog={callOff}>
          Call it off
        </DialogButton>
      )}
    </Dialog>
  );
}
