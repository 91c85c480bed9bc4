package parlor.server.games.cards;

import parlor.protocol.Move;
import parlor.protocol.cards.Card;
import parlor.protocol.cards.CardSeatView;
import parlor.protocol.cards.Play;
import parlor.protocol.euchre.Call;
import parlor.protocol.euchre.Defend;
import parlor.protocol.euchre.Discard;
import parlor.protocol.euchre.FarmersHand;
import parlor.protocol.euchre.Order;
import parlor.protocol.euchre.Pass;
import parlor.protocol.spades.Bid;
import parlor.protocol.spades.BlindNil;
import parlor.server.games.GameEvent;
import parlor.server.games.Knowledge;
import parlor.server.games.Options;
import parlor.server.games.Playtester;
import parlor.server.games.cards.CardEvent.CardPlayed;
import parlor.server.games.cards.CardEvent.Dealing;
import parlor.server.games.cards.CardEvent.Scoring;
import parlor.server.games.euchre.EuchreEvent.Discarded;
import parlor.server.games.euchre.EuchreEvent.EuchreDealt;
import parlor.server.games.spades.SpadesEvent.BidAsked;
import parlor.server.games.spades.SpadesEvent.BlindNilAnswered;
import parlor.server.games.spades.SpadesEvent.SpadesDealt;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random play and reshuffled secrets for Spades and Euchre. */
public final class CardPlaytester implements Playtester {
    private static final List<Move> IMAGINABLE = Stream.<Stream<? extends Move>>of(
                    CardSet.ALL.stream()
                            .flatMap(card -> Stream.of(new Play(card), new Discard(card))),
                    IntStream.rangeClosed(-1, 14).mapToObj(Bid::new),
                    Stream.of(true, false)
                            .flatMap(flag -> Stream.of(
                                    new BlindNil(flag), new Order(flag), new Defend(flag))),
                    Suits.ALL.stream()
                            .flatMap(
                                    suit -> Stream.of(new Call(suit, true), new Call(suit, false))),
                    Stream.of(new Pass(), new FarmersHand()))
            .<Move>flatMap(moves -> moves)
            .toList();

    private final Function<Options, CardSet> deck;

    public CardPlaytester(Function<Options, CardSet> deck) {
        this.deck = deck;
    }

    @Override
    public List<Move> offered(Knowledge knowledge) {
        return ((CardSeatView) knowledge.you()).legal();
    }

    @Override
    public List<Move> imaginable() {
        return IMAGINABLE;
    }

    /** Wild Spades bids would sink both sides for ever, so bids stay close to the bot's. */
    @Override
    public Move plausible(Knowledge knowledge, Move botsChoice, RandomGenerator random) {
        List<Move> moves = offered(knowledge).stream()
                .filter(move -> !(move instanceof Bid bid)
                        || (bid.tricks() > 0 && bid.tricks() == ((Bid) botsChoice).tricks() - 1))
                .toList();
        int oneIn = botsChoice instanceof BlindNil ? 15 : 4;
        return moves.isEmpty() || random.nextInt(oneIn) > 0
                ? botsChoice
                : moves.get(random.nextInt(moves.size()));
    }

    @Override
    public boolean beginsRound(GameEvent event) {
        return event instanceof Dealing;
    }

    @Override
    public List<GameEvent> disguise(
            List<GameEvent> round, int viewer, Options options, RandomGenerator random) {
        if (round.stream().anyMatch(Scoring.class::isInstance)) {
            return round;
        }
        CardSet played = CardSet.of(round.stream()
                .flatMap(event ->
                        event instanceof CardPlayed play ? Stream.of(play.card()) : Stream.empty())
                .toList());
        CardSet unplayed = deck.apply(options).without(played);
        var disguised = new ArrayList<>(round);
        if (round.get(0) instanceof SpadesDealt dealt) {
            boolean blind = dealt.faceDown().contains(viewer)
                    && round.stream()
                            .noneMatch(event -> event instanceof BidAsked
                                    || (event instanceof BlindNilAnswered answer
                                            && answer.seat() == viewer));
            List<CardSet> hands =
                    redeal(dealt.hands(), unplayed, blind ? SPECTATOR : viewer, random);
            disguised.set(0, new SpadesDealt(dealt.dealer(), hands, dealt.faceDown()));
        } else if (round.get(0) instanceof EuchreDealt dealt) {
            List<CardSet> hands =
                    redeal(dealt.hands(), unplayed.without(dealt.upcard()), viewer, random);
            disguised.set(0, new EuchreDealt(dealt.dealer(), hands, dealt.upcard()));
            CardSet discardable = hands.get(dealt.dealer()).with(dealt.upcard()).without(played);
            disguised.replaceAll(event -> event instanceof Discarded discard
                            && discard.seat() != viewer
                    ? new Discarded(discard.seat(), discardable.shuffled(random).get(0))
                    : event);
        }
        return disguised;
    }

    /** Shuffles the face-down cards, in the hands and out of them, except for one seat's. */
    private static List<CardSet> redeal(
            List<CardSet> hands, CardSet faceDown, int except, RandomGenerator random) {
        CardSet unknown = except == SPECTATOR ? faceDown : faceDown.without(hands.get(except));
        Iterator<Card> shuffled = unknown.shuffled(random).iterator();
        return Seats.each(seat -> CardSet.of(hands.get(seat).stream()
                .map(card -> unknown.contains(card) ? shuffled.next() : card)
                .toList()));
    }
}
