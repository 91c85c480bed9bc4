package parlor.games.euchre.bots.expert;

import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.util.List;

/** The cards that may be played, each tried both by a blind playout and by the exact solver. */
final class CardCandidates {
    private final Evidence evidence;
    private final Instinct instinct;
    private final Playout playout;
    private final Solver solver;

    // The sample in hand, which all candidates share.
    private Sample sample;
    private Position position;

    /** Any sample will do, to learn what the whole table knows. */
    CardCandidates(Evidence evidence, Instinct instinct, Playout playout, Sample any) {
        this.evidence = evidence;
        this.instinct = instinct;
        this.playout = playout;
        solver = new Solver(evidence.made());
        sample = any;
        position = evidence.replay(any.hands());
    }

    List<Candidate> plays(List<Move> legal) {
        int trump = evidence.made().trump();
        long others =
                position.opponentsMayHold() | position.mayHold(Seats.partnerOf(evidence.seat()));
        long rivals = (others & ~Bits.withBowers(evidence.discard(), trump))
                | (position.isLeading() ? Bits.NONE : position.winning());
        List<Card> cards = legal.stream().map(move -> ((Play) move).card()).toList();
        List<Run> runs = Run.split(cards, trump, rivals).stream()
                .map(run -> showsPartnerAWinner(run.firstBit(), rivals) ? run.reversed() : run)
                .toList();
        long losers = position.isLeading() ? Bits.NONE : position.legal() & ~position.overtakers();
        return Candidate.forRuns(
                runs,
                instinct.cards(position),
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
            position = evidence.replay(deal.hands());
            solver.forgetDeal();
        }
        Position next = position.after(card);
        Result open = solver.solve(next);
        playout.finishTrick(next);
        boolean wonTrick = Seats.teamOf(next.winner()) == evidence.team();
        return new Trial(playout.finish(next), open, wonTrick);
    }
}
