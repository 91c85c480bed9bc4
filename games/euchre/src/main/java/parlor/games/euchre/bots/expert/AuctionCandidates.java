package parlor.games.euchre.bots.expert;

import parlor.games.euchre.wire.EuchreMove.Defend;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.tricks.wire.Card;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The moves before the first lead, each tried by playing out the rest of the hand blind. */
record AuctionCandidates(InfoSet infoSet, Policy policy, Playout playout) {
    List<Candidate> bids(List<Move> legal) {
        int turn = infoSet.bids().size();
        var candidates = new ArrayList<Candidate>();
        for (Move move : legal) {
            Bid bid = Bid.of(move, infoSet.setup());
            candidates.add(candidate(
                    move,
                    sample -> bid == null
                            ? Result.DEALT_AGAIN
                            : playout.afterBid(sample.dealt(), turn, bid)));
        }
        return candidates;
    }

    List<Candidate> defences() {
        return Stream.of(false, true)
                .map(alone -> candidate(
                        new Defend(alone),
                        sample -> playout.afterDefence(
                                sample.hands(), infoSet.made(), infoSet.seat(), alone)))
                .toList();
    }

    List<Candidate> discards(List<Card> six) {
        Contract contract = infoSet.made();
        MoveScores scores = policy.discards(infoSet.hand(), !contract.isMakers(infoSet.seat()));
        long others = Bits.withBowers(infoSet.setup().deck() & ~infoSet.hand(), contract.trump());
        List<Run> runs = Run.split(six, contract.trump(), others);
        return Candidate.forRuns(runs, scores, scores.options(), Discard::new, (run, sample) -> {
            long[] hands = infoSet.setup()
                    .afterDiscard(sample.dealt(), Bits.of(run.cards().get(0)));
            return new Trial(playout.afterDiscard(hands, contract));
        });
    }

    private static Candidate candidate(Move move, Function<Sample, Result> result) {
        return new Candidate(List.of(move), 0, result.andThen(Trial::new));
    }
}
