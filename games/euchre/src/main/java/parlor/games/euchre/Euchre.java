package parlor.games.euchre;

import parlor.games.api.Decision;
import parlor.games.api.GameSpec;
import parlor.games.api.Options;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Bot;
import parlor.games.api.bots.HasGentleBot;
import parlor.games.euchre.EuchreEvent.Defended;
import parlor.games.euchre.EuchreEvent.EuchreDealt;
import parlor.games.euchre.bots.EuchreBot;
import parlor.games.euchre.bots.GentleEuchreBot;
import parlor.games.euchre.bots.expert.EuchreExpert;
import parlor.games.euchre.wire.EuchreHand;
import parlor.games.euchre.wire.EuchreMove;
import parlor.games.euchre.wire.EuchreMove.Defend;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardEvent.Scoring;
import parlor.games.tricks.CardGame;
import parlor.games.tricks.Match;
import parlor.games.tricks.Seats;
import parlor.games.tricks.TrickPlay;
import parlor.games.tricks.TrickRules;
import parlor.games.tricks.notation.GameNotation;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The rules of Euchre: the deal, what each phase asks for, and the end of the game. */
public final class Euchre extends CardGame<EuchreDeal>
        implements HasGentleBot<Match<EuchreDeal>, Move, CardEvent> {
    private static final GameSpec SPEC = specOf("euchre", "Euchre")
            .withPartners()
            .moves(Play.class, EuchreMove.class)
            .events(CardEvent.class, EuchreEvent.class)
            .options(EuchreRules.OPTIONS)
            .presets(EuchreRules.PRESETS)
            .build();

    @Override
    public GameSpec spec() {
        return SPEC;
    }

    @Override
    public int usualHands() {
        return 8;
    }

    @Override
    protected Duration handLength() {
        return Duration.ofSeconds(90);
    }

    @Override
    public Bot bot() {
        return new EuchreBot();
    }

    @Override
    public Bot gentleBot() {
        return new GentleEuchreBot();
    }

    @Override
    public Advisor expert() {
        return new EuchreExpert();
    }

    @Override
    public GameNotation<EuchreDeal> notation() {
        return new EuchreNotation(this);
    }

    @Override
    public Match<EuchreDeal> initial(Options options) {
        return initial(options, List.of(0, 0));
    }

    /** A match in which the teams start with these scores. */
    public Match<EuchreDeal> initial(Options options, List<Integer> scores) {
        return Match.before(EuchreDeal.undealt(EuchreRules.of(options), scores), options);
    }

    @Override
    public EuchreTable table(Match<EuchreDeal> match) {
        return EuchreViews.table(match);
    }

    @Override
    protected Dealing deal(EuchreDeal previous, RandomGenerator random) {
        int dealer = previous.play().isDealt() ? nextDealer(previous) : random.nextInt(Seats.COUNT);
        List<Card> deck = previous.rules().deck().shuffled(random);
        Card upcard = deck.get(Seats.COUNT * EuchreRules.TRICKS);
        return new EuchreDealt(
                dealer, TrickPlay.dealHands(deck, Seats.COUNT, EuchreRules.TRICKS), upcard);
    }

    @Override
    protected List<? extends Move> candidates(EuchreDeal deal, int seat) {
        return switch (deal.phase()) {
            case ORDERING -> EuchreBidding.FIRST_ROUND;
            case CALLING -> EuchreBidding.SECOND_ROUND;
            case DISCARDING ->
                visibleHand(deal, seat).stream().map(Discard::new).toList();
            case DEFENDING -> EuchreBidding.DEFENCES;
            case PLAYING, OVER -> playsFromHand(deal, seat);
        };
    }

    @Override
    protected Decision<CardEvent> judge(EuchreDeal deal, int seat, Move move) {
        return switch (deal.phase()) {
            case ORDERING -> EuchreBidding.firstRound(deal, seat, move);
            case CALLING -> EuchreBidding.secondRound(deal, seat, move);
            case DISCARDING ->
                move instanceof Discard discard
                        ? EuchreBidding.discard(deal, seat, discard.card())
                        : Decision.wrongMove("The dealer has picked up, and must discard a card.");
            case DEFENDING ->
                move instanceof Defend defend
                        ? Decision.accept(new Defended(seat, defend.alone()))
                        : Decision.wrongMove("First choose whether to defend alone.");
            case PLAYING, OVER -> TrickRules.play(deal, seat, move);
        };
    }

    @Override
    protected Optional<CardEvent> sequel(EuchreDeal deal, CardEvent latest) {
        return EuchreBidding.sequel(deal, latest);
    }

    @Override
    protected Scoring score(EuchreDeal deal) {
        return EuchreScoring.playedOut(deal);
    }

    @Override
    protected boolean endsGame(EuchreDeal scored) {
        return Collections.max(scored.scores()) >= scored.rules().target();
    }

    @Override
    protected EuchreHand reveal(EuchreDeal scored, int handNumber) {
        return EuchreViews.hand(scored, handNumber);
    }

    /** The deal moves left, except that a farmer's hand is dealt again. */
    private static int nextDealer(EuchreDeal previous) {
        return previous.auction().farmer() == null
                ? Seats.leftOf(previous.dealer())
                : previous.dealer();
    }
}
