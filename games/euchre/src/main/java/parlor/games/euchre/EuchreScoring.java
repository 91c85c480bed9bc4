package parlor.games.euchre;

import static java.util.Objects.requireNonNull;

import parlor.games.euchre.EuchreEvent.Ending;
import parlor.games.euchre.EuchreEvent.EuchreScored;
import parlor.games.tricks.Seats;

import java.util.List;

/** What a hand of Euchre is worth. */
public final class EuchreScoring {
    /** For taking all five tricks with a partner. */
    public static final int MARCH = 2;

    /** For defeating the makers with a partner. */
    public static final int EUCHRE = 2;

    public static final int MADE = 1;
    public static final int LONE_MARCH = 4;
    public static final int LONE_EUCHRE = 4;

    private EuchreScoring() {}

    static EuchreScored playedOut(EuchreDeal deal) {
        Auction auction = deal.auction();
        int makers = Seats.teamOf(requireNonNull(auction.maker()));
        int tricks =
                Seats.ofTeam(makers).stream().mapToInt(deal.play()::tricksWonBy).sum();
        if (tricks == EuchreRules.TRICKS) {
            return award(deal, Ending.MARCH, makers, auction.hasLoner() ? LONE_MARCH : MARCH);
        }
        if (tricks >= EuchreRules.TRICKS_TO_MAKE) {
            return award(deal, Ending.MADE, makers, MADE);
        }
        return award(
                deal,
                Ending.EUCHRED,
                Seats.otherTeam(makers),
                auction.hasLoneDefender() ? LONE_EUCHRE : EUCHRE);
    }

    static EuchreScored thrownIn(EuchreDeal deal, Ending ending) {
        return new EuchreScored(ending, List.of(0, 0), deal.scores());
    }

    private static EuchreScored award(EuchreDeal deal, Ending ending, int winners, int amount) {
        List<Integer> points = Seats.eachTeam(team -> team == winners ? amount : 0);
        return new EuchreScored(
                ending, points, Seats.eachTeam(team -> deal.scores().get(team) + points.get(team)));
    }
}
