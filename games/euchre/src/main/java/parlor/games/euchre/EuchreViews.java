package parlor.games.euchre;

import static java.util.Objects.requireNonNull;

import parlor.games.euchre.EuchreEvent.EuchreScored;
import parlor.games.euchre.wire.EuchreHand;
import parlor.games.euchre.wire.EuchreOutcome;
import parlor.games.euchre.wire.EuchreSeat;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Match;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.Card;

import java.util.List;

/** Builds what everyone may see of Euchre, from public facts alone. */
final class EuchreViews {
    private EuchreViews() {}

    static EuchreTable table(Match<EuchreDeal> match) {
        EuchreDeal deal = match.deal();
        return new EuchreTable(
                deal.phase(),
                match.handNumber(),
                deal.dealer(),
                match.seatToMove(),
                deal.auction().upcard(),
                deal.auction().trump(),
                deal.auction().maker(),
                seats(deal),
                deal.play().trick(),
                match.lastTrick(),
                deal.scores(),
                match.justFinished()
                        .map(scored -> hand(scored, match.finished().size()))
                        .orElse(null),
                match.winner(),
                match.lastHand());
    }

    static EuchreHand hand(EuchreDeal scored, int number) {
        Auction auction = scored.auction();
        EuchreScored result = requireNonNull(scored.result());
        return new EuchreHand(
                number,
                scored.dealer(),
                scored.play().shownHands(scored.ranking()),
                auction.upcard(),
                auction.discard(),
                auction.trump(),
                auction.maker(),
                auction.farmer(),
                seats(scored),
                scored.play().tricks(),
                EuchreOutcome.valueOf(result.ending().name()),
                result.points(),
                result.scores(),
                auction.moves(),
                auction.turnedDown() ? Seats.COUNT : null,
                scored.play().shownHands(Ranking.NO_TRUMP),
                auction.discard() == null ? null : withUpcard(scored));
    }

    private static List<Card> withUpcard(EuchreDeal deal) {
        CardSet dealt = deal.play().dealt().get(deal.dealer());
        return deal.ranking().fan(dealt.with(deal.auction().upcard()), dealt);
    }

    private static List<EuchreSeat> seats(EuchreDeal deal) {
        return Seats.each(seat -> new EuchreSeat(
                deal.auction().passed().contains(seat),
                deal.auction().isAlone(seat),
                deal.sitsOut(seat),
                deal.play().tricksWonBy(seat),
                deal.play().hand(seat).size()));
    }
}
