import { CardFan, type GameModule } from "parlor/kit";

export default {
  tagline: "Bid what you can take, then take exactly that. Two against two.",
  partnerships: true,
  cardGame: true,
  Art: () => <CardFan cards={["JS", "QS", "KS", "AS"]} />,
} satisfies GameModule;
