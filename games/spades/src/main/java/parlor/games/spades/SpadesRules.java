package parlor.games.spades;

import static parlor.games.api.OptionInfos.choice;
import static parlor.games.api.OptionInfos.toggle;
import static parlor.games.tricks.wire.Suit.SPADES;

import parlor.games.api.Options;
import parlor.games.tricks.CardOptions;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.wire.Card;
import parlor.protocol.http.OptionChoice;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.Preset;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The house rules in force at a Spades table.
 *
 * @param minimumBid the least that a team may bid between them; 0 for no minimum
 */
public record SpadesRules(
        int target,
        boolean floor,
        boolean bags,
        boolean failedNilHelps,
        BlindNilRule blindNil,
        int minimumBid,
        boolean jokers) {
    public static final int TRICKS = 13;

    /** The bid of no tricks. */
    public static final int NIL = 0;

    /** With {@link #floor}, a side at or below this score loses. */
    public static final int FLOOR_SCORE = -200;

    private static final int BLIND_NIL_DEFICIT = 100;

    public static final CardSet PLAIN_DECK =
            CardSet.ALL.without(CardSet.of(Card.BIG_JOKER, Card.LITTLE_JOKER));
    public static final CardSet JOKER_DECK =
            CardSet.ALL.without(CardSet.of(Card.TWO_OF_CLUBS, Card.TWO_OF_HEARTS));
    public static final Ranking PLAIN_RANKING = new Ranking(SPADES, List.of());
    public static final Ranking JOKER_RANKING = new Ranking(
            SPADES,
            List.of(Card.BIG_JOKER, Card.LITTLE_JOKER, Card.TWO_OF_DIAMONDS, Card.TWO_OF_SPADES));

    private static final OptionInfo TARGET = CardOptions.target(
            "The game ends once a side reaches this score, and the higher score wins.",
            500,
            100,
            200,
            300,
            500,
            750,
            1000);
    private static final OptionInfo FLOOR = toggle(
            "floor",
            false,
            "Lose at -200",
            "A side that ends a hand at -200 or below loses the game.");
    private static final OptionInfo BAGS = toggle(
            "bags",
            true,
            "Bag penalty",
            "Tricks over your bid are bags, and every ten bags cost 100 points.");
    private static final OptionInfo FAILED_NIL_HELPS = toggle(
            "failedNilHelps",
            false,
            "Failed nil helps",
            "Tricks taken by a nil bidder count toward their partner's bid.");
    private static final OptionInfo BLIND_NIL = choice(
            "blindNil",
            "Blind nil",
            "Bid nil before you see your cards, to win or lose 200.",
            new OptionChoice("off", "Off"),
            new OptionChoice("behind", "When 100 behind"),
            new OptionChoice("always", "Always"));
    private static final OptionInfo MINIMUM_BID = choice(
            "minimumBid",
            "Minimum team bid",
            "The second partner to bid must bring the team's total up to this.",
            new OptionChoice(0, "None"),
            new OptionChoice(4, "4"));
    private static final OptionInfo JOKERS = toggle(
            "jokers",
            false,
            "Jokers and deuces",
            "Top trumps are big joker, little joker, 2♦ and 2♠; the 2♣ and 2♥ are left out.");

    static final List<OptionInfo> OPTIONS = List.of(
            TARGET,
            FLOOR,
            BAGS,
            FAILED_NIL_HELPS,
            BLIND_NIL,
            MINIMUM_BID,
            JOKERS,
            CardOptions.HANDS,
            CardOptions.TURN_SECONDS,
            CardOptions.HINTS);

    static final List<Preset> PRESETS = List.of(
            new Preset("Classic", "To 500, with nil and bags.", Map.of()),
            new Preset(
                    "Quick",
                    "To 200, with 30 seconds a turn.",
                    Map.of(TARGET.name(), 200, CardOptions.TURN_SECONDS.name(), 30)),
            new Preset(
                    "Jokers and deuces",
                    "Four extra top trumps, and each side bids at least 4.",
                    Map.of(JOKERS.name(), true, MINIMUM_BID.name(), 4)),
            new Preset(
                    "High stakes",
                    "Blind nil when 100 behind, and -200 loses.",
                    Map.of(BLIND_NIL.name(), "behind", FLOOR.name(), true)));

    /** Who may bid nil without looking. */
    public enum BlindNilRule {
        OFF,
        BEHIND,
        ALWAYS
    }

    public static SpadesRules of(Options options) {
        return new SpadesRules(
                CardOptions.targetOf(options, TARGET),
                options.isOn(FLOOR) && CardOptions.hands(options) == 0,
                options.isOn(BAGS),
                options.isOn(FAILED_NIL_HELPS),
                BlindNilRule.valueOf(options.word(BLIND_NIL).toUpperCase(Locale.ROOT)),
                options.number(MINIMUM_BID),
                options.isOn(JOKERS));
    }

    public CardSet deck() {
        return jokers ? JOKER_DECK : PLAIN_DECK;
    }

    public Ranking ranking() {
        return jokers ? JOKER_RANKING : PLAIN_RANKING;
    }

    /** Whether the two sides' scores end the game, unless they are level. */
    public boolean endsGame(int one, int other) {
        return Math.max(one, other) >= target || (floor && Math.min(one, other) <= FLOOR_SCORE);
    }

    public boolean offersBlindNil(int pointsBehind) {
        return switch (blindNil) {
            case OFF -> false;
            case BEHIND -> pointsBehind >= BLIND_NIL_DEFICIT;
            case ALWAYS -> true;
        };
    }
}
