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
record AuctionCandidates(Evidence evidence, Instinct instinct, Playout playout) {
    List<Candidate> bids(List<Move> legal) {
        int turn = evidence.bids().size();
        var candidates = new ArrayList<Candidate>();
        for (Move move : legal) {
            Bid bid = Bid.of(move, evidence.setting());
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
                                sample.hands(), evidence.made(), evidence.seat(), alone)))
                .toList();
    }

    List<Candidate> discards(List<Card> six) {
        Contract contract = evidence.made();
        Appeal appeal = instinct.discards(evidence.hand(), !contract.isMakers(evidence.seat()));
        long others =
                Bits.withBowers(evidence.setting().deck() & ~evidence.hand(), contract.trump());
        List<Run> runs = Run.split(six, contract.trump(), others);
        return Candidate.forRuns(runs, appeal, appeal.options(), Discard::new, (run, sample) -> {
            long[] hands = evidence.setting()
                    .afterDiscard(sample.dealt(), Bits.of(run.cards().get(0)));
            return new Trial(playout.afterDiscard(hands, contract));
        });
    }

    private static Candidate candidate(Move move, Function<Sample, Result> result) {
        return new Candidate(List.of(move), 0, result.andThen(Trial::new));
    }
}
