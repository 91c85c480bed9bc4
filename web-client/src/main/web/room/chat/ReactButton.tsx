import "./reactions.css";
import type { Reaction } from "protocol";
import { Icon } from "../../ui/Icon";
import { Menu } from "../../ui/Menu";
import { useRoom } from "../session/room";
import { REACTIONS } from "./reactions";

export function ReactButton() {
  const { act } = useRoom();
  return (
    <div class="react">
      <Menu label="React" face={<Icon name="react" />}>
        {Object.entries(REACTIONS).map(([reaction, { emoji, label }]) => (
          <button
            key={reaction}
            type="button"
            class="icon-button"
            role="menuitem"
            tabIndex={-1}
            aria-label={label}
            title={label}
            onClick={() => act({ type: "room.react", reaction: reaction as Reaction })}
          >
            {emoji}
          </button>
        ))}
      </Menu>
    </div>
  );
}
