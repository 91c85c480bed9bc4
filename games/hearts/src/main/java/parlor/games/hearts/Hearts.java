package parlor.games.hearts;

import parlor.games.api.Decision;
import parlor.games.api.Decision.Refused;
import parlor.games.api.GameSpec;
import parlor.games.api.Options;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Bot;
import parlor.games.api.bots.HasGentleBot;
import parlor.games.hearts.HeartsEvent.CardsExchanged;
import parlor.games.hearts.HeartsEvent.CardsPassed;
import parlor.games.hearts.HeartsEvent.HeartsBroken;
import parlor.games.hearts.HeartsEvent.HeartsDealt;
import parlor.games.hearts.HeartsEvent.HeartsScored;
import parlor.games.hearts.bots.GentleHeartsBot;
import parlor.games.hearts.bots.HeartsBot;
import parlor.games.hearts.bots.expert.HeartsExpert;
import parlor.games.hearts.wire.HeartsHand;
import parlor.games.hearts.wire.HeartsPhase;
import parlor.games.hearts.wire.HeartsTable;
import parlor.games.hearts.wire.Pass;
import parlor.games.hearts.wire.Passing;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardEvent.CardPlayed;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardEvent.LeadAsked;
import parlor.games.tricks.CardEvent.Scoring;
import parlor.games.tricks.CardGame;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Match;
import parlor.games.tricks.Seats;
import parlor.games.tricks.TrickPlay;
import parlor.games.tricks.TrickRules;
import parlor.games.tricks.notation.GameNotation;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The rules of Hearts: who is asked what, and which answers stand. */
public final class Hearts extends CardGame<HeartsDeal>
        implements HasGentleBot<Match<HeartsDeal>, Move, CardEvent> {

    private static final GameSpec SPEC = specOf("hearts", "Hearts")
            .players(HeartsRules.FEWEST_PLAYERS, HeartsRules.MOST_PLAYERS)
            .moves(Play.class, Pass.class)
            .events(CardEvent.class, HeartsEvent.class)
            .options(HeartsRules.OPTIONS)
            .presets(HeartsRules.PRESETS)
            .build();

    private static final Refused<CardEvent> NOT_THREE_CARDS =
            Decision.refuse("pass_three_cards", "Pass exactly three different cards.");
    private static final Refused<CardEvent> NO_POINTS_YET = Decision.refuse(
            "no_points_on_first_trick",
            "You cannot play a heart or the queen of spades on the first trick, unless you hold nothing else.");
    private static final Refused<CardEvent> HEARTS_NOT_BROKEN = Decision.refuse(
            "hearts_not_broken",
            "You cannot lead a heart until hearts are broken, unless you hold nothing else.");

    @Override
    public GameSpec spec() {
        return SPEC;
    }

    @Override
    public OptionalInt seats(Options options) {
        return OptionalInt.of(options.number(HeartsRules.PLAYERS));
    }

    @Override
    public Bot bot() {
        return new HeartsBot();
    }

    @Override
    public Bot gentleBot() {
        return new GentleHeartsBot();
    }

    @Override
    public Advisor expert() {
        return new HeartsExpert();
    }

    @Override
    public GameNotation<HeartsDeal> notation() {
        return new HeartsNotation(this);
    }

    @Override
    public Match<HeartsDeal> initial(Options options) {
        return initial(options, Collections.nCopies(options.number(HeartsRules.PLAYERS), 0));
    }

    /** A match in which the seats start with these scores. */
    public Match<HeartsDeal> initial(Options options, List<Integer> scores) {
        return Match.before(HeartsDeal.undealt(HeartsRules.of(options), scores), options);
    }

    @Override
    public HeartsTable table(Match<HeartsDeal> match) {
        return HeartsViews.table(match);
    }

    @Override
    protected Dealing deal(HeartsDeal previous, RandomGenerator random) {
        HeartsRules rules = previous.rules();
        List<Passing> cycle = rules.passes();
        return new HeartsDealt(
                TrickPlay.dealHands(
                        rules.deck().shuffled(random), rules.players(), rules.cardsEach()),
                cycle.get((cycle.indexOf(previous.passing()) + 1) % cycle.size()));
    }

    @Override
    protected List<? extends Move> candidates(HeartsDeal deal, int seat) {
        return deal.phase() == HeartsPhase.PASSING
                ? passesFrom(visibleHand(deal, seat))
                : playsFromHand(deal, seat);
    }

    @Override
    protected Decision<CardEvent> judge(HeartsDeal deal, int seat, Move move) {
        if (deal.phase() != HeartsPhase.PASSING) {
            return play(deal, seat, move);
        }
        if (!(move instanceof Pass pass)) {
            return Decision.wrongMove("First choose three cards to pass.");
        }
        CardSet cards = CardSet.of(pass.cards());
        if (cards.size() != HeartsRules.CARDS_PASSED || pass.cards().size() != cards.size()) {
            return NOT_THREE_CARDS;
        }
        return cards.without(deal.play().hand(seat)).isEmpty()
                ? Decision.accept(new CardsPassed(seat, cards))
                : TrickRules.CARD_NOT_HELD;
    }

    @Override
    protected Optional<CardEvent> sequel(HeartsDeal deal, CardEvent latest) {
        if (latest instanceof CardsPassed && deal.movingTogether().isEmpty()) {
            return Optional.of(new CardsExchanged());
        }
        if (latest instanceof CardsExchanged
                || (latest instanceof HeartsDealt && deal.passing() == Passing.NONE)) {
            return Optional.of(new LeadAsked(firstLeader(deal)));
        }
        if (latest instanceof CardPlayed played
                && deal.brokenBy() == null
                && deal.rules().breaksHearts(played.card())) {
            return Optional.of(new HeartsBroken(played.card()));
        }
        return Optional.empty();
    }

    @Override
    protected Scoring score(HeartsDeal deal) {
        HeartsRules rules = deal.rules();
        List<CardSet> taken = Seats.each(deal.seats(), deal::takenBy);
        int shooter = Seats.each(
                        deal.seats(), seat -> HeartsRules.PENALTIES.without(taken.get(seat)))
                .indexOf(CardSet.EMPTY);
        List<Integer> points = Seats.each(
                deal.seats(),
                seat -> rules.points(taken.get(seat))
                        + (shooter < 0 ? 0 : rules.moonPoints(seat == shooter)));
        return new HeartsScored(
                points,
                Seats.each(deal.seats(), seat -> deal.scores().get(seat) + points.get(seat)),
                shooter < 0 ? null : shooter);
    }

    @Override
    protected boolean endsGame(HeartsDeal scored) {
        return Collections.max(scored.scores()) >= scored.rules().target();
    }

    @Override
    protected HeartsHand reveal(HeartsDeal scored, int handNumber) {
        return HeartsViews.hand(scored, handNumber);
    }

    private static List<Pass> passesFrom(List<Card> hand) {
        var passes = new ArrayList<Pass>();
        for (int first = 0; first < hand.size(); first++) {
            for (int second = first + 1; second < hand.size(); second++) {
                for (int third = second + 1; third < hand.size(); third++) {
                    passes.add(
                            new Pass(List.of(hand.get(first), hand.get(second), hand.get(third))));
                }
            }
        }
        return passes;
    }

    private static int firstLeader(HeartsDeal deal) {
        return IntStream.range(0, deal.seats())
                .filter(seat -> deal.play().hand(seat).contains(deal.rules().firstLead()))
                .findFirst()
                .orElseThrow();
    }

    private static Decision<CardEvent> play(HeartsDeal deal, int seat, Move move) {
        Decision<CardEvent> following = TrickRules.play(deal, seat, move);
        if (following instanceof Refused) {
            return following;
        }
        Card card = ((Play) move).card();
        CardSet hand = deal.play().hand(seat);
        HeartsRules rules = deal.rules();
        boolean leading = deal.play().trick().isEmpty();
        boolean firstTrick = deal.play().tricks().isEmpty();
        if (leading && firstTrick && card != rules.firstLead()) {
            return Decision.refuse(
                    "must_lead_lowest_club",
                    "The first lead is the %s of clubs.",
                    rules.firstLead().rank().name().toLowerCase(Locale.ROOT));
        }
        if (firstTrick
                && !rules.pointsOnFirstTrick()
                && hasOtherThan(HeartsRules.PENALTIES, card, hand)) {
            return NO_POINTS_YET;
        }
        return leading && deal.brokenBy() == null && hasOtherThan(HeartsRules.HEARTS, card, hand)
                ? HEARTS_NOT_BROKEN
                : following;
    }

    /** Whether the card is one of a kind, and the hand has some that are not. */
    private static boolean hasOtherThan(CardSet kind, Card card, CardSet hand) {
        return kind.contains(card) && !hand.without(kind).isEmpty();
    }
}
