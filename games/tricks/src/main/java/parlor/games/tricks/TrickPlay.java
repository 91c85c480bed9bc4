package parlor.games.tricks;

import static java.util.Objects.requireNonNull;

import parlor.games.api.Lists;
import parlor.games.tricks.CardEvent.CardPlayed;
import parlor.games.tricks.CardEvent.TrickWon;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.PlayedCard;
import parlor.games.tricks.wire.Trick;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Where the cards of one deal are. It records what happened and judges nothing.
 *
 * @param dealt by seat, as the deal began
 * @param held by seat, now
 * @param trick the unfinished trick
 * @param tricks the finished ones, oldest first
 */
public record TrickPlay(
        List<CardSet> dealt, List<CardSet> held, List<PlayedCard> trick, List<Trick> tricks) {

    /** Every table keeps every trick of its match, so all tables share one object for each play. */
    private static final Map<PlayedCard, PlayedCard> PLAYS = CardSet.ALL.stream()
            .flatMap(card -> Seats.each(Seats.MOST, seat -> new PlayedCard(seat, card)).stream())
            .collect(Collectors.toUnmodifiableMap(play -> play, play -> play));

    public static TrickPlay of(List<CardSet> hands) {
        List<CardSet> dealt = List.copyOf(hands);
        return new TrickPlay(dealt, dealt, List.of(), List.of());
    }

    public static TrickPlay undealt(int seats) {
        return of(Seats.each(seats, seat -> CardSet.EMPTY));
    }

    /** Hands off the top of a shuffled deck. */
    public static List<CardSet> dealHands(List<Card> deck, int seats, int cardsEach) {
        return Seats.each(
                seats, seat -> CardSet.of(deck.subList(seat * cardsEach, (seat + 1) * cardsEach)));
    }

    public boolean isDealt() {
        return !dealt.get(0).isEmpty();
    }

    public CardSet hand(int seat) {
        return held.get(seat);
    }

    public int tricksWonBy(int seat) {
        int won = 0;
        for (int i = 0; i < tricks.size(); i++) {
            won += tricks.get(i).winner() == seat ? 1 : 0;
        }
        return won;
    }

    /** Every card played so far, in order. */
    public List<PlayedCard> cardsPlayed() {
        var played = new ArrayList<PlayedCard>();
        tricks.forEach(finished -> played.addAll(finished.cards()));
        played.addAll(trick);
        return played;
    }

    /** The hands as dealt, fanned for showing once the deal is over. */
    public List<List<Card>> shownHands(Ranking ranking) {
        return Seats.each(dealt.size(), seat -> ranking.fan(dealt.get(seat), dealt.get(seat)));
    }

    public TrickPlay withHand(int seat, CardSet hand) {
        return new TrickPlay(
                dealt,
                Seats.each(held.size(), each -> each == seat ? hand : hand(each)),
                trick,
                tricks);
    }

    /** Folds in a card played or a trick won; other events move no cards. */
    public TrickPlay apply(CardEvent event) {
        if (event instanceof CardPlayed played) {
            int seat = played.seat();
            PlayedCard shared = requireNonNull(PLAYS.get(new PlayedCard(seat, played.card())));
            return new TrickPlay(dealt, held, Lists.append(trick, shared), tricks)
                    .withHand(seat, hand(seat).without(played.card()));
        }
        if (event instanceof TrickWon won) {
            return new TrickPlay(
                    dealt, held, List.of(), Lists.append(tricks, new Trick(trick, won.seat())));
        }
        return this;
    }
}
