package parlor.games.hearts;

import static java.util.Objects.requireNonNull;

import parlor.games.hearts.HeartsEvent.HeartsScored;
import parlor.games.hearts.wire.HeartsHand;
import parlor.games.hearts.wire.HeartsSeat;
import parlor.games.hearts.wire.HeartsTable;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Match;
import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.Card;

import java.util.List;

/** Builds what everyone may see of Hearts, from public facts alone. */
final class HeartsViews {

    private HeartsViews() {}

    static HeartsTable table(Match<HeartsDeal> match) {
        HeartsDeal deal = match.deal();
        return new HeartsTable(
                deal.phase(),
                match.handNumber(),
                deal.passing(),
                match.seatToMove(),
                seats(deal),
                deal.play().trick(),
                match.lastTrick(),
                deal.brokenBy() != null,
                deal.scores(),
                match.justFinished()
                        .map(scored -> hand(scored, match.finished().size()))
                        .orElse(null),
                match.winner(),
                match.lastHand());
    }

    static HeartsHand hand(HeartsDeal scored, int number) {
        HeartsScored result = requireNonNull(scored.result());
        return new HeartsHand(
                number,
                scored.passing(),
                scored.play().shownHands(scored.ranking()),
                Seats.each(scored.seats(), seat -> afterPassing(scored, seat)),
                seats(scored),
                scored.passes(),
                scored.play().tricks(),
                scored.brokenBy(),
                result.shooter(),
                result.points(),
                result.scores());
    }

    private static List<Card> afterPassing(HeartsDeal deal, int seat) {
        CardSet dealt = deal.play().dealt().get(seat);
        return deal.ranking()
                .fan(dealt.without(deal.passedBy(seat)).with(deal.receivedBy(seat)), dealt);
    }

    private static List<HeartsSeat> seats(HeartsDeal deal) {
        return Seats.each(deal.seats(), seat -> {
            CardSet taken = deal.takenBy(seat);
            return new HeartsSeat(
                    !deal.passedBy(seat).isEmpty(),
                    deal.play().tricksWonBy(seat),
                    deal.play().hand(seat).size(),
                    taken.toList(),
                    deal.rules().points(taken));
        });
    }
}
