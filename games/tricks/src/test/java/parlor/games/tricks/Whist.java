package parlor.games.tricks;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.games.api.Decision;
import parlor.games.api.GameSpec;
import parlor.games.api.Options;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.notation.NotationException;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardEvent.LeadAsked;
import parlor.games.tricks.CardEvent.Scoring;
import parlor.games.tricks.notation.GameNotation;
import parlor.games.tricks.notation.WrittenHand;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.Rank;
import parlor.games.tricks.wire.SeatMove;
import parlor.games.tricks.wire.Suit;
import parlor.protocol.Move;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A game with rules and no bot: three players, seven cards each, and a point for each trick. */
public final class Whist extends CardGame<Whist.Hand> {

    private static final int PLAYERS = 3;
    private static final int CARDS = 7;
    private static final Ranking SPADES = new Ranking(Suit.SPADES, List.of());
    private static final CardSet DECK = CardSet.ALL.where(
            card -> card.rank().compareTo(Rank.EIGHT) > 0 && card.rank().compareTo(Rank.ACE) <= 0);

    @JsonTypeName("dealt")
    record Dealt(int dealer, List<CardSet> hands) implements Dealing {}

    @JsonTypeName("scored")
    record Scored(List<Integer> scores) implements Scoring {}

    record Table(int dealer, List<Integer> scores) {}

    public record Hand(int dealer, TrickPlay play, List<Integer> scores) implements Deal<Hand> {
        @Override
        public Ranking ranking() {
            return SPADES;
        }

        @Override
        public CardSet deck() {
            return DECK;
        }

        @Override
        public List<SeatMove> biddingSeenBy(int seat) {
            return List.of();
        }

        @Override
        public Hand apply(CardEvent event) {
            if (event instanceof Dealt dealt) {
                return new Hand(dealt.dealer(), TrickPlay.of(dealt.hands()), scores);
            }
            return new Hand(
                    dealer,
                    play.apply(event),
                    event instanceof Scored scored ? scored.scores() : scores);
        }
    }

    @Override
    public GameSpec spec() {
        return specOf("whist", "Whist")
                .players(PLAYERS, PLAYERS)
                .moves(Play.class)
                .events(CardEvent.class, Dealt.class, Scored.class)
                .options(List.of(CardOptions.TURN_SECONDS, CardOptions.HINTS))
                .build();
    }

    @Override
    public Match<Hand> initial(Options options) {
        return Match.before(new Hand(0, TrickPlay.undealt(PLAYERS), List.of(0, 0, 0)), options);
    }

    @Override
    public Record table(Match<Hand> match) {
        return new Table(match.deal().dealer(), match.deal().scores());
    }

    @Override
    protected Dealing deal(Hand previous, RandomGenerator random) {
        return new Dealt(
                previous.playerAfter(previous.dealer()),
                TrickPlay.dealHands(DECK.shuffled(random), PLAYERS, CARDS));
    }

    @Override
    protected List<? extends Move> candidates(Hand deal, int seat) {
        return playsFromHand(deal, seat);
    }

    @Override
    protected Decision<CardEvent> judge(Hand deal, int seat, Move move) {
        return TrickRules.play(deal, seat, move);
    }

    @Override
    protected Optional<CardEvent> sequel(Hand deal, CardEvent latest) {
        return latest instanceof Dealt
                ? Optional.of(new LeadAsked(deal.playerAfter(deal.dealer())))
                : Optional.empty();
    }

    @Override
    protected Scoring score(Hand deal) {
        return new Scored(Seats.each(
                PLAYERS, seat -> deal.scores().get(seat) + deal.play().tricksWonBy(seat)));
    }

    @Override
    protected boolean endsGame(Hand scored) {
        return Collections.max(scored.scores()) >= 20;
    }

    @Override
    protected Record reveal(Hand scored, int handNumber) {
        return scored;
    }

    @Override
    public GameNotation<Hand> notation() {
        return new GameNotation<>(this) {
            @Override
            protected Match<Hand> before(WrittenHand hand, Options options)
                    throws NotationException {
                return Match.before(
                        new Hand(0, TrickPlay.undealt(PLAYERS), hand.scoresOf(PLAYERS)), options);
            }

            @Override
            protected Dealing dealing(WrittenHand hand, Hand undealt) throws NotationException {
                return new Dealt(hand.dealerAmong(PLAYERS), hand.handsFrom(DECK, PLAYERS, CARDS));
            }

            @Override
            protected WrittenHand written(
                    Map<String, Object> options, Record log, Record previous) {
                var hand = (Hand) log;
                return new WrittenHand(
                        "whist",
                        options,
                        hand.dealer(),
                        null,
                        hand.play().shownHands(SPADES),
                        null,
                        previous instanceof Hand before ? before.scores() : null,
                        null,
                        writeAll(List.of(), hand.play().tricks()));
            }

            @Override
            protected WrittenHand opening(Knowledge knowledge) {
                var table = (Table) knowledge.table();
                return new WrittenHand(
                        "whist",
                        knowledge.options().values(),
                        table.dealer(),
                        null,
                        onlyOwn(knowledge, PLAYERS, heldOrPlayed(knowledge)),
                        null,
                        table.scores(),
                        null,
                        List.of());
            }
        };
    }
}
