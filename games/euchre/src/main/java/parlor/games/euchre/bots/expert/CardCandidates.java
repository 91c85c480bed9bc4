package parlor.games.euchre.bots.expert;

import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.util.List;

/** The cards that may be played, each tried both by a blind playout and by the exact solver. */
final class CardCandidates {
    private final InfoSet infoSet;
    private final Policy policy;
    private final Playout playout;
    private final Solver solver;

    // The sample in hand, which all candidates share.
    private Sample sample;
    private Position position;

    /** Any sample will do, to learn what the whole table knows. */
    CardCandidates(InfoSet infoSet, Policy policy, Playout playout, Sample any) {
        this.infoSet = infoSet;
        this.policy = policy;
        this.playout = playout;
        solver = new Solver(infoSet.made());
        sample = any;
        position = infoSet.replay(any.hands());
    }

    List<Candidate> plays(List<Move> legal) {
        int trump = infoSet.made().trump();
        long others =
                position.opponentsMayHold() | position.mayHold(Seats.partnerOf(infoSet.seat()));
        long rivals = (others & ~Bits.withBowers(infoSet.discard(), trump))
                | (position.isLeading() ? Bits.NONE : position.winning());
        List<Card> cards = legal.stream().map(move -> ((Play) move).card()).toList();
        List<Run> runs = Run.split(cards, trump, rivals).stream()
                .map(run -> showsPartnerAWinner(run.firstBit(), rivals) ? run.reversed() : run)
                .toList();
        long losers = position.isLeading() ? Bits.NONE : position.legal() & ~position.overtakers();
        return Candidate.forRuns(
                runs,
                policy.cards(position),
                losers,
                Play::new,
                (run, deal) -> trial(deal, run.firstBit()));
    }

    /** What the solver has cost so far, in the steps that {@link Search} counts. */
    long steps() {
        return solver.nodes() / 2;
    }

    /** From ace and king, play the ace, or a partner who is still to play may trump the king. */
    private boolean showsPartnerAWinner(long card, long rivals) {
        boolean master = (Bits.above(card) & rivals) == Bits.NONE;
        return master
                && (position.isLeading()
                        || (position.yetToPlay() > 2 && (card & position.led()) != Bits.NONE));
    }

    private Trial trial(Sample deal, long card) {
        if (!deal.equals(sample)) {
            sample = deal;
            position = infoSet.replay(deal.hands());
            solver.forgetDeal();
        }
        Position next = position.after(card);
        Result open = solver.solve(next);
        playout.finishTrick(next);
        boolean wonTrick = Seats.teamOf(next.winner()) == infoSet.team();
        return new Trial(playout.finish(next), open, wonTrick);
    }
}
