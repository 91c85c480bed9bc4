import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Link, query, setQuery } from "../../browser/router";
import { classes, copyFrom, useStore } from "../../lib";
import { Button, Choice, Icon, Pending, ShowMore, toast, usePages } from "../../ui";

const TYPING_PAUSE_MILLIS = 300;

/** A part of the address, so that Back returns to the same list. */
export function useQueryValue(name: string): [string, (value: string) => void] {
  const values = new URLSearchParams(useStore(query));
  const set = (value: string) =>
    setQuery({ ...Object.fromEntries(new URLSearchParams(location.search)), [name]: value });
  return [values.get(name) ?? "", set];
}

export function SearchBox({ label }: { label: string }) {
  const [searched, search] = useQueryValue("q");
  const [typed, setTyped] = useState(searched);
  useEffect(() => {
    if (typed.trim() === searched) return;
    const timer = setTimeout(() => search(typed.trim()), TYPING_PAUSE_MILLIS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <input
      class="input"
      type="search"
      dir="auto"
      aria-label={label}
      placeholder={label}
      autocapitalize="none"
      value={typed}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
    />
  );
}

interface ChoicesProps<T extends string> {
  label: string;
  /** Whether only a screen reader is told the label. */
  unlabelled?: boolean;
  names: Record<T, string>;
  chosen: string;
  disabled?: boolean;
  onChoose(value: T): void;
}

/** One of a few, as a row of tiles. */
export function Choices<T extends string>(props: ChoicesProps<T>) {
  const { label, unlabelled, names, chosen, disabled, onChoose } = props;
  const group = useId();
  return (
    <fieldset class="admin-choices wrapping">
      <legend class={classes(unlabelled && "unseen")}>{label}</legend>
      {(Object.entries(names) as [T, string][]).map(([value, name]) => (
        <Choice
          key={value}
          group={group}
          chosen={value === chosen}
          disabled={disabled}
          onChoose={() => onChoose(value)}
        >
          {name}
        </Choice>
      ))}
    </fieldset>
  );
}

interface PagedListProps<T> {
  load(cursor?: string): Promise<{ items: T[]; next?: string }>;
  empty: ComponentChildren;
  /** Whether each item is a panel of its own. */
  cards?: boolean;
  children(item: T): ComponentChildren;
}

/** Key it by what it lists, to have it start again. */
export function PagedList<T>({ load, empty, cards, children }: PagedListProps<T>) {
  const pages = usePages(load);
  if (!pages.items) return <Pending {...pages} />;
  if (pages.items.length === 0) return empty;
  return (
    <>
      <ul class={cards ? "stack" : "admin-list panel divided"}>{pages.items.map(children)}</ul>
      <ShowMore label="Show more" {...pages} />
    </>
  );
}

/** A link that is to be passed on. */
export function LinkToCopy({ label, url }: { label: string; url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => field.current && (await copyFrom(field.current)) && toast("Link copied");
  return (
    <div class="row">
      <input
        ref={field}
        class="input"
        aria-label={label}
        readOnly
        value={url}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button icon="copy" onClick={copy}>
        Copy
      </Button>
    </div>
  );
}

export function BackTo({ to, children }: { to: string; children: ComponentChildren }) {
  return (
    <Link class="row admin-back" to={to} back>
      <Icon name="back" />
      {children}
    </Link>
  );
}
