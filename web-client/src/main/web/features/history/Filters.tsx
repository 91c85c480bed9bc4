import { useContext } from "preact/hooks";
import { query, setQuery } from "../../browser/router";
import { useStore } from "../../lib";
import { Catalog, distinctName, useContacts } from "../../state";

/** The list's filters, named as in the address and the API. */
export type Filter = Partial<Record<"game" | "with" | "order", string>>;

const USER_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** What the address asks for, less anything that means nothing. */
export function useFilter(): Filter {
  const given = new URLSearchParams(useStore(query).toLowerCase());
  return {
    game: useContext(Catalog).find(({ id }) => id === given.get("game"))?.id,
    with: given.get("with")?.match(USER_ID)?.[0],
    order: given.get("order") === "oldest" ? "oldest" : undefined,
  };
}

export function Filters({ filter }: { filter: Filter }) {
  const games = useContext(Catalog);
  const people = useContacts("friend").map((friend) => ({
    id: friend.id,
    name: distinctName(friend),
  }));
  if (filter.with && !people.some(({ id }) => id === filter.with)) {
    people.push({ id: filter.with, name: "Another player" });
  }

  const select = (key: keyof Filter, label: string, usual: string, choices: typeof people) => (
    <div class="field">
      <label for={`filter-${key}`}>{label}</label>
      <select
        id={`filter-${key}`}
        class="input"
        value={filter[key] ?? ""}
        onChange={({ currentTarget }) => setQuery({ ...filter, [key]: currentTarget.value })}
      >
        <option value="">{usual}</option>
        {choices.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );

  return (
    <fieldset class="past-filters wrapping" aria-label="Filters">
      {select("game", "Game", "All games", games)}
      {people.length > 0 && select("with", "Played with", "Anyone", people)}
      {select("order", "Order", "Newest first", [{ id: "oldest", name: "Oldest first" }])}
    </fieldset>
  );
}
