import "./euchre.css";
import { CardFan, type GameModule } from "parlor/kit";

export default {
  tagline: "Five cards, quick hands, and jacks on top. Dare to go alone.",
  partnerships: true,
  cardGame: true,
  Art: () => <CardFan cards={["KH", "AH", "JD", "JH"]} />,
} satisfies GameModule;
