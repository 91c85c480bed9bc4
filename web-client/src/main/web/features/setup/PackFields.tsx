import type { GameInfo, OptionInfo, PackInfo } from "protocol";
import { counted, useListener } from "../../lib";
import { api, useLoaded } from "../../net";
import { describeValue, type OptionValues } from "../../state";
import { Choice, Collapsible } from "../../ui";

interface PackFieldsProps {
  game: GameInfo;
  values: OptionValues;
  onChange(values: OptionValues): void;
}

/** The choice of a pack and of its categories, in a game that has one. */
export function PackFields(props: PackFieldsProps) {
  const option = props.game.options.find(({ pack }) => pack);
  return option ? <PackChoice option={option} {...props} /> : null;
}

function PackChoice({ option, game, values, onChange }: PackFieldsProps & { option: OptionInfo }) {
  const loaded = useLoaded(api.packs);
  // Packs are made in another tab, so that this table stays open.
  useListener(window, "focus", loaded.reload);
  const packs =
    loaded.value?.items.filter(({ kinds }) => kinds.some((kind) => kind === option.pack)) ?? [];
  const chosen = values[option.name];
  const offered = [
    ...new Set([...(option.choices ?? []), ...packs].map(({ value }) => value).concat(chosen)),
  ];
  const categories = game.options.find(({ kind }) => kind === "categories");
  const packOf = (value: unknown) => packs.find((pack) => pack.value === value);
  const pack = packOf(chosen);
  const choose = (value: unknown) =>
    onChange({ ...values, [option.name]: value, ...(categories && { [categories.name]: "" }) });

  return (
    <>
      <fieldset>
        <legend class="captioned">
          {option.label}
          <small>
            {option.help}{" "}
            <a href="/packs" target="_blank" rel="noopener">
              Make your own pack
            </a>
          </small>
        </legend>
        <div class="pack-choices">
          {offered.map((value) => (
            <Choice
              key={value}
              group={option.name}
              chosen={value === chosen}
              onChoose={() => choose(value)}
            >
              <span class="captioned">
                <bdi>{packOf(value)?.name ?? describeValue(option, value)}</bdi>
                <small>{noteOn(packOf(value))}</small>
              </span>
            </Choice>
          ))}
        </div>
      </fieldset>
      {categories && pack && (pack.categories.length > 1 || !!values[categories.name]) && (
        <Categories
          option={categories}
          pack={pack}
          value={String(values[categories.name] ?? "")}
          onChange={(value) => onChange({ ...values, [categories.name]: value })}
        />
      )}
    </>
  );
}

function noteOn(pack: PackInfo | undefined): string {
  if (!pack) return "";
  const size = counted(pack.size, pack.holds === "questions" ? "question" : "picture");
  return pack.id
    ? `Your ${size}`
    : pack.value.startsWith("mine:")
      ? `${size}, from your club`
      : size;
}

interface CategoriesProps {
  option: OptionInfo;
  pack: PackInfo;
  value: string;
  onChange(value: string): void;
}

function Categories({ option, pack, value, onChange }: CategoriesProps) {
  const wanted = value.toLowerCase().split("|");
  const chosen = pack.categories.filter(({ name }) => wanted.includes(name.toLowerCase()));
  const size = chosen.reduce((sum, category) => sum + category.size, 0) || pack.size;
  const toggle = (changed: PackInfo["categories"][number]) =>
    onChange(
      pack.categories
        .filter((category) => chosen.includes(category) !== (category === changed))
        .map(({ name }) => name)
        .join("|"),
    );
  return (
    <Collapsible
      title={option.label}
      summary={`${describeValue(option, value)} · ${counted(size, "question")}`}
    >
      <fieldset class="option-choices wrapping" aria-label={option.label}>
        <Choice many group={option.name} chosen={chosen.length === 0} onChoose={() => onChange("")}>
          All
        </Choice>
        {pack.categories.map((category) => (
          <Choice
            key={category.name}
            many
            group={option.name}
            chosen={chosen.includes(category)}
            onChoose={() => toggle(category)}
          >
            <bdi>{category.name}</bdi>
          </Choice>
        ))}
      </fieldset>
    </Collapsible>
  );
}
