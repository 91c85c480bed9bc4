package parlor.games.hearts;

import static parlor.games.api.OptionInfos.choice;
import static parlor.games.api.OptionInfos.suggesting;
import static parlor.games.api.OptionInfos.toggle;

import parlor.games.api.Options;
import parlor.games.hearts.wire.Passing;
import parlor.games.tricks.CardOptions;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;
import parlor.protocol.http.OptionChoice;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.Preset;

import java.util.List;
import java.util.Map;

/**
 * The house rules in force at a Hearts table.
 *
 * @param moonSubtracts whether a moon takes 26 from its shooter, and does not add it to the others
 */
public record HeartsRules(
        int players,
        int target,
        boolean passing,
        boolean jackOfDiamonds,
        boolean queenBreaksHearts,
        boolean pointsOnFirstTrick,
        boolean moonSubtracts) {

    public static final int CARDS_PASSED = 3;
    public static final int QUEEN_POINTS = 13;
    public static final int JACK_POINTS = -10;
    public static final int MOON = 26;
    public static final Card QUEEN = Card.QUEEN_OF_SPADES;
    public static final Card JACK = Card.JACK_OF_DIAMONDS;
    public static final CardSet HEARTS = Ranking.NO_TRUMP.inSuit(CardSet.ALL, Suit.HEARTS);

    /** The cards that cost points, all of which a moon needs. */
    public static final CardSet PENALTIES = HEARTS.with(QUEEN);

    static final int FEWEST_PLAYERS = 3;
    static final int MOST_PLAYERS = 5;

    private static final int USUAL_PLAYERS = 4;
    private static final String SUBTRACT = "subtract";
    private static final CardSet FULL_DECK =
            CardSet.ALL.without(CardSet.of(Card.BIG_JOKER, Card.LITTLE_JOKER));

    static final OptionInfo PLAYERS = choice(
            "players",
            USUAL_PLAYERS,
            "Players",
            "Three get 17 cards each, without the 2♦. Five get 10, without the 2♦ and 2♣.",
            suggesting(FEWEST_PLAYERS, USUAL_PLAYERS, MOST_PLAYERS));
    private static final OptionInfo TARGET = CardOptions.target(
            "The game ends once anyone reaches this score, and the lowest score wins.",
            100,
            25,
            50,
            75,
            100,
            150,
            200);
    private static final OptionInfo PASSING = toggle(
            "passing",
            true,
            "Passing",
            "Before most hands, everyone passes three cards to another player.");
    private static final OptionInfo JACK_OF_DIAMONDS =
            toggle("jackOfDiamonds", false, "Jack of diamonds", "Whoever takes the J♦ scores -10.");
    private static final OptionInfo QUEEN_BREAKS_HEARTS = toggle(
            "queenBreaksHearts",
            false,
            "Queen breaks hearts",
            "Hearts may also be led once the Q♠ has been played.");
    private static final OptionInfo POINTS_ON_FIRST_TRICK = toggle(
            "pointsOnFirstTrick",
            false,
            "Points on the first trick",
            "A player with no clubs may throw a heart or the Q♠ on the first trick.");
    private static final OptionInfo MOON_RULE = choice(
            "moon",
            "Shooting the moon",
            "What happens when one player takes every heart and the Q♠.",
            new OptionChoice("add", "Others add 26"),
            new OptionChoice(SUBTRACT, "Shooter subtracts 26"));

    static final List<OptionInfo> OPTIONS = List.of(
            PLAYERS,
            TARGET,
            PASSING,
            JACK_OF_DIAMONDS,
            QUEEN_BREAKS_HEARTS,
            POINTS_ON_FIRST_TRICK,
            MOON_RULE,
            CardOptions.HANDS,
            CardOptions.TURN_SECONDS,
            CardOptions.HINTS);

    static final List<Preset> PRESETS = List.of(
            new Preset("Classic", "The usual rules, to 100.", Map.of()),
            new Preset(
                    "Omnibus",
                    "The jack of diamonds takes 10 off.",
                    Map.of(JACK_OF_DIAMONDS.name(), true)),
            new Preset(
                    "Quick",
                    "To 50, with 30 seconds a turn.",
                    Map.of(TARGET.name(), 50, CardOptions.TURN_SECONDS.name(), 30)));

    public static HeartsRules of(Options options) {
        return new HeartsRules(
                options.number(PLAYERS),
                CardOptions.targetOf(options, TARGET),
                options.isOn(PASSING),
                options.isOn(JACK_OF_DIAMONDS),
                options.isOn(QUEEN_BREAKS_HEARTS),
                options.isOn(POINTS_ON_FIRST_TRICK),
                options.word(MOON_RULE).equals(SUBTRACT));
    }

    /** As many cards as divide evenly. */
    public CardSet deck() {
        return switch (players) {
            case FEWEST_PLAYERS -> FULL_DECK.without(Card.TWO_OF_DIAMONDS);
            case MOST_PLAYERS ->
                FULL_DECK.without(CardSet.of(Card.TWO_OF_DIAMONDS, Card.TWO_OF_CLUBS));
            default -> FULL_DECK;
        };
    }

    public int cardsEach() {
        return deck().size() / players;
    }

    /** The lowest club. */
    public Card firstLead() {
        return players == MOST_PLAYERS ? Card.THREE_OF_CLUBS : Card.TWO_OF_CLUBS;
    }

    /** The ways that cards are passed, hand after hand. */
    public List<Passing> passes() {
        if (!passing) {
            return List.of(Passing.NONE);
        }
        return players == USUAL_PLAYERS
                ? List.of(Passing.values())
                : List.of(Passing.LEFT, Passing.RIGHT, Passing.NONE);
    }

    public boolean breaksHearts(Card card) {
        return HEARTS.contains(card) || (queenBreaksHearts && card == QUEEN);
    }

    /** Those of some cards that change a score. */
    public CardSet scoring(CardSet cards) {
        return cards.within(jackOfDiamonds ? PENALTIES.with(JACK) : PENALTIES);
    }

    /** What some cards are worth to the seat that takes them, before any moon. */
    public int points(CardSet cards) {
        return cards.within(HEARTS).size()
                + (cards.contains(QUEEN) ? QUEEN_POINTS : 0)
                + (jackOfDiamonds && cards.contains(JACK) ? JACK_POINTS : 0);
    }

    /** What a moon adds to the {@link #points} of its shooter, or of another seat. */
    public int moonPoints(boolean shooter) {
        return (shooter ? -MOON : MOON) - (moonSubtracts ? MOON : 0);
    }
}
