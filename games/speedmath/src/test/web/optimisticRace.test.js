import { wait } from "parlor/testing";
import { beforeEach, expect, test } from "vitest";

const HELD = 4;

let OptimisticRace;
let Refusal;
let race;
let timing;
let kept;
let sent;

/** The server's view after this many answers. Problem number n has the answer 10 + n. */
function seatAt(score, spentMillis = 0) {
  const problems = Array.from({ length: HELD }, (_, ahead) => ({ answer: 10 + score + ahead }));
  return { score, step: 100 + score, spentMillis, problems };
}

function open(score) {
  sent = [];
  const request = (message) => new Promise((_, refuse) => sent.push({ ...message, refuse }));
  race = new OptimisticRace({ request }, seatAt(score), timing, kept);
}

beforeEach(async () => {
  ({ OptimisticRace } = await import("../../main/web/OptimisticRace"));
  ({ Refusal } = await import("parlor/kit"));
  const beginsAt = performance.now();
  timing = { beginsAt, endsAt: beginsAt + 60_000, durationMillis: 60_000 };
  kept = { set: (value) => Object.assign(kept, { value }) };
  open(0);
});

function type(digits) {
  for (const digit of digits) race.press(digit);
}

const moves = () => sent.map(({ step, move }) => `${step}: ${move.answer}`);

test("answers count as they are typed, and carry the time that each took here", async () => {
  await wait(700);
  type("19");
  race.press("erase");
  type("0");
  await wait(300);
  type("111");

  expect(race.progress.value).toMatchObject({ score: 2, problem: { answer: 12 }, typed: "1" });
  expect(moves()).toEqual(["100: 10", "101: 11"]);
  expect(sent.map(({ move }) => move.tookMillis)).toEqual([700, 300]);
});

test("keys typed after the last problem held count once more arrive", () => {
  type("10111213141");
  expect(race.progress.value).toMatchObject({ score: 4, problem: undefined, typed: "141" });

  race.follow(seatAt(2), timing);
  expect(race.progress.value).toMatchObject({ score: 5, problem: { answer: 15 }, typed: "1" });
  expect(moves().at(-1)).toBe("104: 14");
});

test("after a refusal all that is unconfirmed goes again, once and in order", async () => {
  type("101112");
  race.follow(seatAt(1), timing);
  const [, ...refused] = sent.splice(0);
  for (const { refuse } of refused) refuse(new Refusal("too_early", ""));
  await wait(0);
  type("13");
  await wait(5_000);
  expect(moves()).toEqual(["101: 11", "102: 12", "103: 13"]);
});

test("a reload sends what the server had not confirmed, and nothing that it had", async () => {
  type("101112");
  open(1);
  await wait(200);
  expect(race.progress.value).toMatchObject({ score: 3, problem: { answer: 13 } });
  expect(moves()).toEqual(["101: 11", "102: 12"]);
});

test("it goes on from where another tab has got to, and drops its own stale answer", async () => {
  type("101");
  race.follow(seatAt(3), timing);
  sent.pop().refuse(new Refusal("stale_step", ""));
  await wait(5_000);
  expect(race.progress.value).toEqual({ score: 3, problem: { answer: 13 }, typed: "" });
  expect(sent).toEqual([]);
});

test("keys do nothing before the start or after the end", async () => {
  race.follow(seatAt(0), { ...timing, beginsAt: timing.beginsAt + 3_000 });
  type("10");
  await wait(60_000);
  type("10");
  expect([race.progress.value.score, race.progress.value.typed, sent]).toEqual([0, "", []]);
});
