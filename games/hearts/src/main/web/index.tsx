import { CardFan, type GameModule } from "parlor/kit";

export default {
  tagline: "Dodge the hearts and the queen of spades, or take them all. Each for themselves.",
  cardGame: true,
  lowestWins: true,
  Art: () => <CardFan cards={["QS", "QH", "KH", "AH"]} />,
} satisfies GameModule;
