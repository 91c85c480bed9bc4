import { useState } from "preact/hooks";
import type { Report, ReportKind } from "protocol";
import { Link } from "../../browser/router";
import { classes, counted, dotted, isolated, when } from "../../lib";
import { gameName } from "../../state";
import { Avatar, Button, Collapsible, Icon, toastRefusal } from "../../ui";
import { adminApi } from "./adminApi";
import { RestrictButton } from "./RestrictButton";
import { standingOf } from "./standing";

const KINDS: Record<ReportKind, string> = {
  person: "A person",
  chat: "A line of chat",
  caption: "A caption or question",
  picture: "A picture",
};

const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** One report with its evidence, and what can be done about it. */
export function ReportCard({ listed }: { listed: Report }) {
  const [report, setReport] = useState(listed);
  const { kind, at, reason, reporter, subject, roomId, game, quote, picture, pack, typed, chat } =
    report;
  const close = (upheld: boolean) =>
    adminApi.closeReport(report.id, upheld).then(setReport, toastRefusal);

  return (
    <li class="panel report-card">
      <div class="row">
        {subject && <Avatar user={subject.user} />}
        <div class="grow">
          <h2>
            {subject ? (
              <Link to={`/admin/people/${subject.user.id}`}>
                <bdi>{subject.user.name}</bdi>
              </Link>
            ) : (
              headingOf(report)
            )}
          </h2>
          <small class="muted">
            {dotted(
              subject && standingOf(subject),
              report.others > 0 && counted(report.others, "other report"),
              report.withheld &&
                "You have been at that table, so the author is named once its votes are in.",
            )}
          </small>
        </div>
      </div>
      <dl class="facts">
        <dt>Reason</dt>
        <dd>
          <bdi>{reason}</bdi>
        </dd>
        <dt>From</dt>
        <dd>
          {reporter ? (
            <Link to={`/admin/people/${reporter.id}`}>
              <bdi>{reporter.name}</bdi>
            </Link>
          ) : (
            "A deleted account"
          )}
          , {when.format(at)}
        </dd>
        <dt>About</dt>
        <dd>
          {dotted(KINDS[kind], game && gameName(game))}
          {roomId && (
            <>
              {" · "}
              <Link to={`/watch/${roomId}`}>Watch the table</Link>
            </>
          )}
        </dd>
      </dl>
      {quote && (
        <blockquote class="report-quote" dir="auto">
          {quote}
        </blockquote>
      )}
      {picture && <img class="report-picture" src={picture} alt="What was reported" />}
      {pack && <Link to={`/admin/packs/${pack}`}>Open the pack that has it</Link>}
      {typed.length > 0 && (
        <Collapsible title="What they typed in the game" summary={counted(typed.length, "line")}>
          <ul class="report-lines">
            {typed.map((text, index) => (
              <li key={index} dir="auto">
                {text}
              </li>
            ))}
          </ul>
        </Collapsible>
      )}
      {chat.length > 0 && (
        <Collapsible title="The table's chat" summary={counted(chat.length, "line")}>
          <ol class="report-lines">
            {chat.map(({ from, text, at: saidAt, reported }, index) => (
              <li
                key={index}
                class={classes(from.id === subject?.user.id && "theirs", reported && "reported")}
              >
                <small class="muted">
                  {timeOfDay.format(saidAt)}{" "}
                  <b>
                    <bdi>{from.name}</bdi>
                  </b>
                  {reported && " · Reported"}
                </small>
                <p dir="auto">{text}</p>
              </li>
            ))}
          </ol>
        </Collapsible>
      )}
      {kind === "person" && chat.length + typed.length === 0 && (
        <p class="muted">
          {game
            ? "They had typed nothing there."
            : "No chat is attached: it was not made at a table, or the table has since moved on."}
        </p>
      )}
      {report.closedAt ? (
        <p class="row" role="status">
          <Icon name="check" />
          <span>
            {report.upheld ? "Acted on" : "Closed with no action"} by <bdi>{report.closedBy}</bdi>,{" "}
            {when.format(report.closedAt)}
          </span>
        </p>
      ) : (
        <div class="actions">
          {subject &&
            !subject.admin &&
            (["mute", "ban"] as const).map((measure) => (
              <RestrictButton
                key={measure}
                kind={measure}
                person={subject}
                onDone={() => close(true)}
              />
            ))}
          <Button small onClick={() => close(true)}>
            Mark as acted on
          </Button>
          <Button small onClick={() => close(false)}>
            Dismiss
          </Button>
        </div>
      )}
    </li>
  );
}

function headingOf({ withheld, subjectName, kind }: Report): string {
  if (withheld) return "Its author is still a secret";
  if (subjectName) return `${isolated(subjectName)}, whose account is gone`;
  return kind === "picture" ? "One of the server's own pictures" : "A seat that changed hands";
}
