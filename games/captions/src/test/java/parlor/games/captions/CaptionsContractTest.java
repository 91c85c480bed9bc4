package parlor.games.captions;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.GameEvent;
import parlor.games.api.Options;
import parlor.games.api.Standing;
import parlor.games.api.bots.Knowledge;
import parlor.games.captions.CaptionsEvent.CaptionWritten;
import parlor.games.captions.CaptionsEvent.RoundBegan;
import parlor.games.captions.CaptionsEvent.RoundScored;
import parlor.games.captions.CaptionsEvent.Voted;
import parlor.games.captions.CaptionsEvent.VotingBegan;
import parlor.games.captions.CaptionsEvent.WritingEnded;
import parlor.games.captions.wire.CaptionsMove.Caption;
import parlor.games.captions.wire.CaptionsMove.Next;
import parlor.games.captions.wire.CaptionsMove.Show;
import parlor.games.captions.wire.CaptionsMove.Vote;
import parlor.games.captions.wire.CaptionsPhase;
import parlor.games.captions.wire.CaptionsSeatView;
import parlor.games.captions.wire.CaptionsTable;
import parlor.games.testkit.GameContract;
import parlor.games.testkit.StoredMatch;
import parlor.protocol.Move;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random captions and votes, and rewritten secrets, for Caption Contest. */
class CaptionsContractTest extends GameContract<CaptionsState> {
    private static final List<Move> CAPTIONS = Stream.of("Oops", "oops.", "Again?", "🙈", "Mine")
            .<Move>map(Caption::new)
            .toList();

    @Override
    protected CaptionContest game() {
        return new CaptionContest();
    }

    @Override
    protected List<String> storedMatches() {
        return List.of("/matches/captions.json");
    }

    @Test
    void aStoredMatchReplaysToItsScores() {
        CaptionsState state = StoredMatch.load(game(), "/matches/captions.json").replay(game());
        assertThat(game().result(state).orElseThrow().standings())
                .map(Standing::score)
                .containsExactly(20, 0, 20);
    }

    @Override
    protected List<Move> offered(Knowledge knowledge) {
        var table = (CaptionsTable) knowledge.table();
        var you = (CaptionsSeatView) knowledge.you();
        if (table.phase() == CaptionsPhase.WRITING && !table.screening()) {
            return CAPTIONS;
        }
        return you.vote() != null
                ? List.of()
                : you.ballot().stream()
                        .<Move>map(caption -> new Vote(caption, null))
                        .toList();
    }

    @Override
    protected List<Move> imaginable() {
        return Stream.of(
                        CAPTIONS.stream(),
                        IntStream.range(-1, 6).<Move>mapToObj(caption -> new Vote(caption, null)),
                        Stream.<Move>of(new Caption(" "), new Show(1, List.of()), new Next()))
                .flatMap(moves -> moves)
                .toList();
    }

    @Override
    protected boolean beginsRound(GameEvent event) {
        return event instanceof RoundBegan;
    }

    /** Until the count, others wrote and voted otherwise, and their captions have other authors. */
    @Override
    protected List<GameEvent> disguiseRound(
            List<GameEvent> round, int viewer, Options options, RandomGenerator random) {
        if (round.stream().anyMatch(RoundScored.class::isInstance)) {
            return round;
        }
        boolean shown = round.stream().anyMatch(VotingBegan.class::isInstance);
        return round.stream()
                .map(event -> {
                    if (event instanceof CaptionWritten written && written.seat() != viewer) {
                        return new CaptionWritten(written.seat(), "Another " + random.nextInt());
                    } else if (event instanceof Voted voted && voted.seat() != viewer) {
                        return new Voted(voted.seat(), random.nextInt(2));
                    } else if (event instanceof WritingEnded ended) {
                        return new WritingEnded(ended.entries().stream()
                                .map(entry -> new Entry(
                                        shown ? entry.text() : "Unseen",
                                        entry.authors().contains(viewer)
                                                ? List.of(viewer)
                                                : List.of(99)))
                                .toList());
                    }
                    return event;
                })
                .toList();
    }
}
