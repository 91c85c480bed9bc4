import { expect, test } from "vitest";
import { wrapped } from "../../main/web/poster";
import { momentAt } from "../../main/web/timeline";

const second = { place: 2, captions: [0], millis: 4000 };
const first = { place: 1, captions: [1], millis: 6000 };

test("each place shows its caption, its votes and its author, and then all are shown", () => {
  const moments = [];
  for (let elapsed = 0; elapsed !== undefined; ) {
    const { spotlight, beat, lasts } = momentAt([second, first], elapsed);
    moments.push(`${elapsed} ${spotlight ? `${spotlight.place} ${beat}` : "all"}`);
    elapsed = lasts && elapsed + lasts;
  }
  expect(moments).toEqual([
    "0 2 caption",
    "1200 2 votes",
    "2080 2 author",
    "4000 1 caption",
    "5800 1 votes",
    "7120 1 author",
    "10000 all",
  ]);
});

test("a poster's caption breaks between words, and within one that no line could hold", () => {
  const fits = (line) => [...line].length <= 6;
  expect(wrapped("put it on my bill", fits)).toEqual(["put it", "on my", "bill"]);
  expect(wrapped("這是一個很長的句子", fits)).toEqual(["這是一個很長", "的句子"]);
});
