import type { GameInfo, OptionInfo } from "protocol";

/** Whether it sets the number of seats, which no preset changes. */
export function choosesSize({ sizes = [] }: GameInfo, { name }: OptionInfo): boolean {
  return sizes.some(({ options }) => name in options);
}

/** The options for the smallest table that seats so many, or else the largest. A few get none. */
export function optionsToSeat({ sizes = [], minPlayers }: GameInfo, people: number) {
  if (people < minPlayers) return {};
  return (sizes.find(({ seats }) => seats >= people) ?? sizes.at(-1))?.options ?? {};
}
