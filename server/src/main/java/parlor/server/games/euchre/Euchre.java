package parlor.server.games.euchre;

import parlor.protocol.Move;
import parlor.protocol.RoundLog;
import parlor.protocol.cards.Card;
import parlor.protocol.cards.Play;
import parlor.protocol.euchre.Defend;
import parlor.protocol.euchre.Discard;
import parlor.protocol.euchre.EuchreTable;
import parlor.protocol.http.GameInfo;
import parlor.server.games.Decision;
import parlor.server.games.Decision.Refused;
import parlor.server.games.GameEvent;
import parlor.server.games.Options;
import parlor.server.games.cards.CardEvent;
import parlor.server.games.cards.CardEvent.Dealing;
import parlor.server.games.cards.CardEvent.Scoring;
import parlor.server.games.cards.CardGame;
import parlor.server.games.cards.Match;
import parlor.server.games.cards.Seats;
import parlor.server.games.cards.TrickPlay;
import parlor.server.games.cards.TrickRules;
import parlor.server.games.euchre.EuchreEvent.Defended;
import parlor.server.games.euchre.EuchreEvent.EuchreDealt;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The rules of Euchre: the deal, what each phase asks for, and the end of the game. */
public final class Euchre extends CardGame<EuchreDeal> {
    @Override
    public GameInfo info() {
        return EuchreRules.INFO;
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
    public List<Class<? extends GameEvent>> eventTypes() {
        return GameEvent.kindsIn(CardEvent.class, EuchreEvent.class);
    }

    @Override
    protected Dealing deal(EuchreDeal previous, RandomGenerator random) {
        int dealer = previous.play().isDealt() ? nextDealer(previous) : random.nextInt(Seats.COUNT);
        List<Card> deck = previous.rules().deck().shuffled(random);
        Card upcard = deck.get(Seats.COUNT * EuchreRules.TRICKS);
        return new EuchreDealt(dealer, TrickPlay.dealHands(deck, EuchreRules.TRICKS), upcard);
    }

    @Override
    protected List<? extends Move> candidates(EuchreDeal deal, int seat) {
        return switch (deal.phase()) {
            case ORDERING -> EuchreBidding.FIRST_ROUND;
            case CALLING -> EuchreBidding.SECOND_ROUND;
            case DISCARDING ->
                visibleHand(deal, seat).stream().map(Discard::new).toList();
            case DEFENDING -> EuchreBidding.DEFENCES;
            case PLAYING, OVER ->
                visibleHand(deal, seat).stream().map(Play::new).toList();
        };
    }

    @Override
    protected Decision judge(EuchreDeal deal, int seat, Move move) {
        return switch (deal.phase()) {
            case ORDERING -> EuchreBidding.firstRound(deal, seat, move);
            case CALLING -> EuchreBidding.secondRound(deal, seat, move);
            case DISCARDING ->
                move instanceof Discard discard
                        ? EuchreBidding.discard(deal, seat, discard.card())
                        : Refused.wrongMove("The dealer has picked up, and must discard a card.");
            case DEFENDING ->
                move instanceof Defend defend
                        ? Decision.accept(new Defended(seat, defend.alone()))
                        : Refused.wrongMove("First choose whether to defend alone.");
            case PLAYING, OVER -> TrickRules.play(deal, seat, move);
        };
    }

    @Override
    protected Optional<GameEvent> sequel(EuchreDeal deal, GameEvent latest) {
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
    protected RoundLog reveal(EuchreDeal scored, int handNumber) {
        return EuchreViews.hand(scored, handNumber);
    }

    /** The deal moves left, except that a farmer's hand is dealt again. */
    private static int nextDealer(EuchreDeal previous) {
        return previous.auction().farmer() == null
                ? Seats.leftOf(previous.dealer())
                : previous.dealer();
    }
}
