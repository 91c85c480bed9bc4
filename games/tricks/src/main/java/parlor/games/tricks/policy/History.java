package parlor.games.tricks.policy;

import parlor.games.tricks.search.Bits;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.SeatMove;
import parlor.games.tricks.wire.Trick;
import parlor.protocol.Move;

import java.util.List;
import java.util.stream.Stream;

/**
 * A hand with nothing hidden, as far as it has gone.
 *
 * @param position where it begins, which changes as the moves are replayed
 * @param moves each as its {@link Position#numbers}
 */
@SuppressWarnings("ArrayRecordComponent") // A search makes thousands, and compares none.
public record History<P extends Position<P>>(P position, long[] moves) {

    /** Numbers the moves, which may be in hands that the position does not have. */
    public static <P extends Position<P>> History<P> of(P opening, List<Move> moves) {
        P position = opening.copy();
        var numbers = new long[moves.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = position.numbers(moves.get(i));
            play(numbers[i], position);
        }
        return new History<>(opening, numbers);
    }

    /** A hand from the log. */
    public static <P extends Position<P>> History<P> of(
            P opening, List<SeatMove> bidding, List<Trick> tricks) {
        Stream<Move> cards = tricks.stream()
                .flatMap(trick -> trick.cards().stream())
                .map(played -> new Play(played.card()));
        return of(
                opening,
                Stream.concat(bidding.stream().map(SeatMove::move), cards).toList());
    }

    /** The position after all the moves. */
    public P end() {
        P end = position.copy();
        for (long move : moves) {
            play(move, end);
        }
        return end;
    }

    static void play(long numbers, Position<?> position) {
        for (long rest = numbers; rest != 0; rest = Bits.withoutLowest(rest)) {
            position.play(Bits.lowest(rest));
        }
    }
}
