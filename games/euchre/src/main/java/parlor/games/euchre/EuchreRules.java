package parlor.games.euchre;

import static parlor.games.api.OptionInfos.choice;
import static parlor.games.api.OptionInfos.toggle;

import static java.util.Objects.requireNonNull;

import parlor.games.api.Options;
import parlor.games.tricks.CardOptions;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.Suits;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Rank;
import parlor.games.tricks.wire.Suit;
import parlor.protocol.http.OptionChoice;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.Preset;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The house rules in force at a Euchre table.
 *
 * @param deck the 24 or 32 cards in use
 * @param lonersLeftLeads whether the first lead against a loner is from their left, not the
 *     dealer's
 */
public record EuchreRules(
        CardSet deck,
        int target,
        boolean stickTheDealer,
        boolean canadianLoner,
        boolean farmersHand,
        boolean defendAlone,
        boolean lonersLeftLeads) {
    public static final int TRICKS = 5;
    public static final int TRICKS_TO_MAKE = 3;

    private static final CardSet NINE_TO_ACE = ranks(Rank.NINE, Rank.ACE);
    private static final CardSet SEVEN_TO_ACE = ranks(Rank.SEVEN, Rank.ACE);
    private static final CardSet ABOVE_TEN = ranks(Rank.JACK, Rank.ACE);
    private static final Map<Suit, Ranking> RANKINGS = Suits.ALL.stream()
            .collect(Collectors.toUnmodifiableMap(
                    trump -> trump,
                    trump -> new Ranking(
                            trump, List.of(jackOf(trump), jackOf(Suits.sameColourAs(trump))))));

    private static final String LONERS_LEFT = "lonersLeft";

    private static final OptionInfo DECK = choice(
            "deck",
            "Deck",
            "Nine to ace in each suit, or seven to ace; five cards each either way.",
            new OptionChoice(24, "24 cards"),
            new OptionChoice(32, "32 cards"));
    private static final OptionInfo TARGET =
            CardOptions.target("The first side to reach this score wins.", 10, 5, 7, 10, 11, 15);
    private static final OptionInfo STICK_THE_DEALER = toggle(
            "stickTheDealer",
            true,
            "Stick the dealer",
            "If everyone else passes twice, the dealer must name trump.");
    private static final OptionInfo CANADIAN_LONER = toggle(
            "canadianLoner",
            false,
            "Canadian loner",
            "The dealer's partner can order up the turned card only by going alone.");
    private static final OptionInfo FARMERS_HAND = toggle(
            "farmersHand",
            false,
            "Farmer's hand",
            "With nothing above a ten, you may show your hand at your first turn for a new deal.");
    private static final OptionInfo DEFEND_ALONE = toggle(
            "defendAlone",
            false,
            "Defend alone",
            "A defender may take on a loner alone, and scores 4 for a euchre.");
    private static final OptionInfo LONER_LEAD = choice(
            "lonerLead",
            "Lead against a loner",
            "Who leads the first trick when the maker goes alone.",
            new OptionChoice("dealersLeft", "Dealer's left"),
            new OptionChoice(LONERS_LEFT, "Loner's left"));

    static final List<OptionInfo> OPTIONS = List.of(
            DECK,
            TARGET,
            STICK_THE_DEALER,
            CANADIAN_LONER,
            FARMERS_HAND,
            DEFEND_ALONE,
            LONER_LEAD,
            CardOptions.HANDS,
            CardOptions.TURN_SECONDS,
            CardOptions.HINTS);

    static final List<Preset> PRESETS = List.of(
            new Preset("Classic", "24 cards, to 10, and stick the dealer.", Map.of()),
            new Preset(
                    "32 cards",
                    "Sevens and eights are in, so more cards stay hidden.",
                    Map.of(DECK.name(), 32)),
            new Preset(
                    "Quick",
                    "To 5, with 30 seconds a turn.",
                    Map.of(TARGET.name(), 5, CardOptions.TURN_SECONDS.name(), 30)),
            new Preset(
                    "Kitchen table",
                    "Canadian loner, farmer's hand and defending alone.",
                    Map.of(
                            CANADIAN_LONER.name(),
                            true,
                            FARMERS_HAND.name(),
                            true,
                            DEFEND_ALONE.name(),
                            true)));

    public static EuchreRules of(Options options) {
        return new EuchreRules(
                options.number(DECK) == SEVEN_TO_ACE.size() ? SEVEN_TO_ACE : NINE_TO_ACE,
                CardOptions.targetOf(options, TARGET),
                options.isOn(STICK_THE_DEALER),
                options.isOn(CANADIAN_LONER),
                options.isOn(FARMERS_HAND),
                options.isOn(DEFEND_ALONE),
                options.word(LONER_LEAD).equals(LONERS_LEFT));
    }

    /** The jack of trumps is highest, then the other jack of its colour, which is a trump too. */
    public static Ranking ranking(Suit trump) {
        return requireNonNull(RANKINGS.get(trump));
    }

    static boolean isFarmersHand(CardSet hand) {
        return hand.within(ABOVE_TEN).isEmpty();
    }

    private static CardSet ranks(Rank lowest, Rank highest) {
        Set<Rank> ranks = EnumSet.range(lowest, highest);
        return CardSet.ALL.where(card -> ranks.contains(card.rank()));
    }

    private static Card jackOf(Suit suit) {
        return ranks(Rank.JACK, Rank.JACK)
                .where(card -> card.suit() == suit)
                .iterator()
                .next();
    }
}
