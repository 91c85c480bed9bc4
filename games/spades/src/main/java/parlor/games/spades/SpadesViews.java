package parlor.games.spades;

import parlor.games.spades.wire.SpadesHand;
import parlor.games.spades.wire.SpadesSeat;
import parlor.games.spades.wire.SpadesTable;
import parlor.games.tricks.Match;
import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.PlayedCard;

import java.util.List;

/** Builds what everyone may see of Spades, from public facts alone. */
final class SpadesViews {
    private SpadesViews() {}

    static SpadesTable table(Match<SpadesDeal> match) {
        SpadesDeal deal = match.deal();
        return new SpadesTable(
                deal.phase(),
                match.handNumber(),
                deal.dealer(),
                match.seatToMove(),
                seats(deal),
                deal.play().trick(),
                match.lastTrick(),
                deal.spadesBroken(),
                deal.scores(),
                Seats.eachTeam(team -> deal.sheet().get(team).bags()),
                match.justFinished()
                        .map(scored -> hand(scored, match.finished().size()))
                        .orElse(null),
                match.winner(),
                match.lastHand());
    }

    static SpadesHand hand(SpadesDeal scored, int number) {
        return new SpadesHand(
                number,
                scored.dealer(),
                scored.play().shownHands(scored.ranking()),
                seats(scored),
                scored.play().tricks(),
                scored.sheet(),
                scored.bids().moves(),
                scored.bids().dealtFaceDown(),
                scored.play().cardsPlayed().stream()
                        .map(PlayedCard::card)
                        .filter(scored.ranking()::isTrump)
                        .findFirst()
                        .orElse(null));
    }

    private static List<SpadesSeat> seats(SpadesDeal deal) {
        return Seats.each(seat -> new SpadesSeat(
                deal.bids().of(seat),
                deal.bids().isBlind(seat),
                deal.play().tricksWonBy(seat),
                deal.play().hand(seat).size(),
                deal.takesBagsOnly(seat) ? true : null));
    }
}
