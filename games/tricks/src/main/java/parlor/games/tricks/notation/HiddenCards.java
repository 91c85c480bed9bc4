package parlor.games.tricks.notation;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Context;
import parlor.games.api.Decision.Accepted;
import parlor.games.api.Input;
import parlor.games.api.Lists;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.notation.Notation;
import parlor.games.api.notation.NotationException;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardGame;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Deal;
import parlor.games.tricks.Match;
import parlor.games.tricks.search.Dealer;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A hand as one seat wrote it, with the cards that it could not see filled in at random. It knows
 * no game's rules, and learns from the engine's refusals which cards a seat cannot hold.
 *
 * <p>A guess starts as any deal that gets through the bidding. Forcing the cards on that shows who
 * played each. The unseen cards are then dealt again to fit, and the engine judges the whole hand.
 *
 * @param <D> the game's state for one hand
 */
final class HiddenCards<D extends Deal<D>> implements Notation.Position {

    /**
     * Tries in a row that teach nothing. A hand that could have been played needs a few at most.
     */
    private static final int MOST_TRIES = 120;

    private final GameNotation<D> notation;
    private final WrittenHand written;

    /** By seat, the cards that would have made one of its plays illegal. */
    private final long[] barred;

    private final Map<List<Object>, Dealer> dealers = new HashMap<>();
    private @Nullable NotationException lastFault;

    HiddenCards(GameNotation<D> notation, WrittenHand written) {
        this.notation = notation;
        this.written = written;
        barred = new long[written.hands().size() + 1];
    }

    @Override
    public Record verdict() throws NotationException {
        throw new NotationException(
                "A hand can be checked only with all its cards, but this has a null or a \"?\".");
    }

    @Override
    public Knowledge knowledge() throws NotationException {
        return guess(new SplittableRandom(0)).knowledge();
    }

    Replay<D> guess(RandomGenerator random) throws NotationException {
        Match<D> undealt = notation.before(written, Replay.optionsOf(notation, written));
        CardGame<D> game = notation.game();
        var started = (Accepted<CardEvent>)
                game.decide(undealt, new Input.Start<>(List.of()), new Context(0, random));
        D any = game.applyAll(undealt, started.events()).deal();
        int cardsEach = any.play().dealt().get(0).size();
        List<CardSet> shown = written.handsFrom(any.deck(), any.seats(), cardsEach);
        CardSet unseen = shown.stream().reduce(any.deck(), CardSet::without);
        unseen = written.upcard() == null ? unseen : unseen.without(written.upcard());
        refuseImpossibleCards(any.deck());
        for (int tries = 0; tries < MOST_TRIES; ) {
            long[] before = barred.clone();
            Replay<D> replay = new Guess(shown, cardsEach, unseen, random).replay();
            if (replay != null) {
                return replay;
            }
            tries = Arrays.equals(before, barred) ? tries + 1 : 0;
        }
        throw requireNonNullElse(
                lastFault,
                new NotationException(
                        "No deal fits these moves and leaves a seat whose hand is shown to move."));
    }

    /** Names the faults that no guess could mend, and that would only make every guess fail. */
    private void refuseImpossibleCards(CardSet deck) throws NotationException {
        CardSet played = CardSet.EMPTY;
        for (int i = 0; i < written.moves().size(); i++) {
            if (notation.read(written.moves().get(i)).orElse(null) instanceof Play play) {
                if (!deck.without(played).contains(play.card())) {
                    throw fault(
                            i,
                            played.contains(play.card())
                                    ? "That card has been played already."
                                    : "That card is not in the deck.");
                }
                played = played.with(play.card());
            } else if (!played.isEmpty()) {
                throw fault(i, "That is not a card, and play has begun.");
            }
        }
    }

    private NotationException fault(int move, String reason) {
        return Replay.mistake(move, written.moves().get(move), reason);
    }

    private boolean isHidden(int seat) {
        return written.hands().get(seat) == null;
    }

    /** One try. Its steps give null or false where it turns out not to fit. */
    private final class Guess {
        private final RandomGenerator random;
        private final List<CardSet> hands = new ArrayList<>();
        private final List<String> bidding = new ArrayList<>();

        /** The cards that nothing written has placed yet. */
        private CardSet free;

        Guess(List<CardSet> shown, int cardsEach, CardSet unseen, RandomGenerator random) {
            this.random = random;
            free = unseen;
            Iterator<Card> deck = unseen.shuffled(random).iterator();
            for (CardSet hand : shown) {
                hands.add(
                        hand.isEmpty()
                                ? CardSet.of(Stream.generate(deck::next)
                                        .limit(cardsEach)
                                        .toList())
                                : hand);
            }
        }

        @Nullable
        Replay<D> replay() throws NotationException {
            Replay<D> replay = bid();
            if (replay != null
                    && !cards().isEmpty()
                    && notation.read(replay.legal().get(0))
                            .filter(Play.class::isInstance)
                            .isEmpty()) {
                throw replay.refusal(cards().get(0), false);
            }
            if (replay == null || !dealToFit(replay.match())) {
                return null;
            }
            replay = afterBidding();
            for (String card : cards()) {
                if (replay == null || !accepts(replay, card)) {
                    return null;
                }
            }
            return replay;
        }

        private List<String> cards() {
            return written.moves().subList(bidding.size(), written.moves().size());
        }

        private @Nullable Replay<D> bid() throws NotationException {
            Replay<D> replay = afterBidding();
            for (String text : written.moves()) {
                if (replay == null
                        || notation.read(text).filter(Play.class::isInstance).isPresent()) {
                    break;
                }
                bidding.add(
                        CardNotation.hidesCards(text)
                                ? anyLike(text, replay)
                                : notation.write(replay.read(text)));
                if (!CardNotation.hidesCards(text)) {
                    give(replay.match(), CardNotation.cardsIn(bidding.get(bidding.size() - 1)));
                }
                replay = afterBidding();
            }
            return replay;
        }

        private String anyLike(String text, Replay<D> replay) throws NotationException {
            String key = CardNotation.key(text);
            List<Move> legal =
                    notation.game().legalMoves(replay.match(), replay.match().turn());
            for (Move move : Lists.shuffled(legal, random)) {
                String spelt = notation.write(move);
                if (!(move instanceof Play)
                        && key.equals(CardNotation.key(
                                CardNotation.replaceCards(spelt, card -> CardNotation.UNSEEN)))) {
                    return spelt;
                }
            }
            throw fault(bidding.size(), "No move with unseen cards like that can be made here.");
        }

        /** Makes the seat on turn hold the unseen cards that its move names. */
        private void give(Match<D> match, CardSet named) {
            CardSet held = match.deal().play().hand(match.turn());
            Iterator<Card> spare = held.within(free).without(named).iterator();
            var swaps = new EnumMap<Card, Card>(Card.class);
            for (Card wanted : named.within(free).without(held)) {
                if (spare.hasNext()) {
                    Card other = spare.next();
                    swaps.put(wanted, other);
                    swaps.put(other, wanted);
                }
            }
            free = free.without(named);
            rename(swaps);
        }

        private boolean dealToFit(Match<D> bid) {
            int seats = hands.size();
            var played = new ArrayList<>(Collections.nCopies(seats + 1, CardSet.EMPTY));
            Match<D> match = bid;
            int notHeld = -1;
            for (int i = bidding.size();
                    i < written.moves().size() && match.finished().isEmpty();
                    i++) {
                var play = (Play) notation.read(written.moves().get(i)).orElseThrow();
                if (notHeld < 0
                        && !isHidden(match.turn())
                        && !match.deal().play().hand(match.turn()).contains(play.card())) {
                    notHeld = i;
                }
                played.set(match.turn(), played.get(match.turn()).with(play.card()));
                match = notation.game().force(match, play.card(), random);
            }
            if (isHidden(match.turn()) && match.deal().mayLookAtHand(match.turn())) {
                return false;
            }
            if (notHeld >= 0) {
                lastFault = fault(notHeld, "That card is not in the hand that is shown.");
                return false;
            }
            // The place after the seats is for the cards that are out of play.
            var places = new ArrayList<CardSet>();
            bid.deal().play().held().forEach(hand -> places.add(hand.within(free)));
            places.add(places.stream().reduce(free, CardSet::without));
            CardSet unplayed = played.stream().reduce(free, CardSet::without);
            int[] room = IntStream.rangeClosed(0, seats)
                    .map(place -> places.get(place).size()
                            - played.get(place).within(free).size())
                    .toArray();
            Dealer dealer = dealers.computeIfAbsent(
                    List.of(unplayed, Arrays.toString(room)),
                    key -> new Dealer(unplayed.bits(), room, barred));
            if (!dealer.canDeal()) {
                return false;
            }
            long[] dealt = dealer.deal(random);
            var names = new EnumMap<Card, Card>(Card.class);
            for (int place = 0; place <= seats; place++) {
                Iterator<Card> cards = played.get(place)
                        .within(free)
                        .with(new CardSet(dealt[place]))
                        .shuffled(random)
                        .iterator();
                places.get(place).forEach(card -> names.put(card, cards.next()));
            }
            rename(names);
            return true;
        }

        /** Only moves whose cards were hidden are rewritten. */
        private void rename(Map<Card, Card> names) {
            hands.replaceAll(hand -> CardSet.of(
                    hand.stream().map(card -> names.getOrDefault(card, card)).toList()));
            for (int i = 0; i < bidding.size(); i++) {
                if (CardNotation.hidesCards(written.moves().get(i))) {
                    bidding.set(
                            i,
                            CardNotation.replaceCards(
                                    bidding.get(i),
                                    card -> names.getOrDefault(card, card).code()));
                }
            }
        }

        private @Nullable Replay<D> afterBidding() throws NotationException {
            var replay = new Replay<>(
                    notation,
                    written.with(hands.stream().map(CardSet::toList).toList(), List.of()));
            for (String move : bidding) {
                if (!accepts(replay, move)) {
                    return null;
                }
            }
            return replay;
        }

        private boolean accepts(Replay<D> replay, String text) throws NotationException {
            if (replay.tryToPlay(text)) {
                return true;
            }
            int seat = replay.match().turn();
            if (replay.read(text) instanceof Play play) {
                if (isHidden(seat)
                        && !replay.match().deal().play().hand(seat).contains(play.card())) {
                    // The fault is in the guess, and not in what was written.
                    return false;
                }
                // A card is refused only for the sake of others that could be played instead.
                replay.legal()
                        .forEach(other -> barred[seat] |=
                                CardNotation.cardsIn(other).within(free).bits());
                dealers.clear();
            }
            lastFault = replay.refusal(text, !isHidden(seat));
            return false;
        }
    }
}
