package parlor.games.captions;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.HasHostRole;
import parlor.games.api.Input;
import parlor.games.captions.CaptionsEvent.CaptionWritten;
import parlor.games.captions.CaptionsEvent.SpectatorVoted;
import parlor.games.captions.CaptionsEvent.Voted;
import parlor.games.captions.wire.CaptionsMove;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Which moves stand in a match of Caption Contest. {@link CaptionsFlow} works out what follows. */
record CaptionsRules(CaptionsState state, Context context) {
    private static final int MAX_CAPTION_LENGTH = 120;

    /** Every version is stored, so this bounds what a script can make a room hold. */
    private static final int MAX_DRAFTS = 30;

    Decision<CaptionsEvent> decide(Input<CaptionsMove> input) {
        if (input instanceof Input.Act<CaptionsMove> act) {
            return act(act.seat(), act.move());
        }
        if (state.isOver()) {
            return Decision.accept();
        }
        return following(flow -> {
            if (input instanceof Input.Start<CaptionsMove> start) {
                flow.start(start.seats());
            } else if (input instanceof Input.TimeUp) {
                flow.timeUp();
            } else if (input instanceof Input.SeatChange<CaptionsMove> change) {
                flow.attend(change.seat(), change.change());
            } else if (input instanceof Input.Close) {
                flow.endGame();
            }
        });
    }

    Decision<CaptionsEvent> decideForSpectator(int spectator, CaptionsMove move) {
        if (!(move instanceof CaptionsMove.Vote vote)) {
            return Decision.refuse("not_seated", "Only a seated player can do that.");
        }
        Round round = state.round();
        return untimely(vote)
                .or(() -> misplaced(
                        vote,
                        round.spectatorVotes().containsKey(spectator),
                        round.ballots().ofSpectator(spectator)))
                .orElseGet(() -> following(
                        flow -> flow.take(new SpectatorVoted(spectator, vote.caption()))));
    }

    Decision<CaptionsEvent> decideForHost(HasHostRole.Host host, CaptionsMove move) {
        if (!(move instanceof CaptionsMove.Show show)) {
            return state.isAt(Round.Stage.REVEALING)
                    ? following(CaptionsFlow::goOn)
                    : Decision.wrongMove("There is no reveal to go on from.");
        }
        if (!mayScreen(host)) {
            return Decision.refuse(
                    "not_host",
                    "Only the table's own host, who is not playing, can screen captions.");
        }
        if (!state.isAt(Round.Stage.SCREENING) || show.round() != state.round().number()) {
            return Decision.wrongMove("Those captions are not waiting to be screened.");
        }
        int count = state.round().entries().size();
        if (!show.withhold().stream()
                .allMatch(caption -> caption != null && caption >= 0 && caption < count)) {
            return Decision.refuse("bad_caption", "The captions are 0 to %d.", count - 1);
        }
        return following(flow -> flow.show(show.withhold().stream().distinct().toList()));
    }

    /** A player would know who wrote the rest, and a stand-in may be anyone. */
    static boolean mayScreen(HasHostRole.Host host) {
        return !host.playing() && !host.standIn();
    }

    private Decision<CaptionsEvent> act(int seat, CaptionsMove move) {
        if (move instanceof CaptionsMove.Caption caption) {
            return write(seat, caption);
        }
        return move instanceof CaptionsMove.Vote vote
                ? vote(seat, vote)
                : Decision.refuse("not_host", "Only the host can do that.");
    }

    private Decision<CaptionsEvent> write(int seat, CaptionsMove.Caption caption) {
        String text = caption.text().replaceAll("(?U)\\s+", " ").strip();
        if (!state.isAt(Round.Stage.WRITING) || !isNow(caption.round())) {
            return Decision.wrongMove("The time to write is over.");
        }
        if (state.round().draftsOf(seat).size() >= MAX_DRAFTS) {
            return Decision.refuse(
                    "too_many_edits",
                    "A caption can be sent at most %d times. Your last one stands.",
                    MAX_DRAFTS);
        }
        Optional<Decision.Refused<CaptionsEvent>> fault =
                Decision.badText("A caption", text, MAX_CAPTION_LENGTH);
        return fault.isPresent()
                ? fault.get()
                : following(flow -> flow.take(new CaptionWritten(seat, text)));
    }

    private Decision<CaptionsEvent> vote(int seat, CaptionsMove.Vote vote) {
        Round round = state.round();
        return untimely(vote)
                .or(() -> round.positionOf(seat)
                        .filter(own -> own == vote.caption())
                        .map(own -> Decision.refuse(
                                "own_caption", "You cannot vote for your own caption.")))
                .or(() -> misplaced(
                        vote, round.votes().containsKey(seat), round.ballots().ofSeat(seat)))
                .orElseGet(() -> following(flow -> flow.take(new Voted(seat, vote.caption()))));
    }

    private boolean isNow(@Nullable Integer round) {
        return round == null || round == state.round().number();
    }

    private Optional<Decision<CaptionsEvent>> untimely(CaptionsMove.Vote vote) {
        return state.isVoting() && isNow(vote.round())
                ? Optional.empty()
                : Optional.of(Decision.wrongMove("It is not the time for that vote."));
    }

    private static Optional<Decision<CaptionsEvent>> misplaced(
            CaptionsMove.Vote vote, boolean hasVoted, List<Integer> ballot) {
        if (hasVoted) {
            return Optional.of(
                    Decision.refuse("already_voted", "Your vote is in, and cannot be changed."));
        }
        return ballot.contains(vote.caption())
                ? Optional.empty()
                : Optional.of(Decision.refuse(
                        "bad_caption", "That is not one of the captions that you were given."));
    }

    private Decision<CaptionsEvent> following(Consumer<CaptionsFlow> step) {
        var flow = new CaptionsFlow(state, context);
        step.accept(flow);
        return flow.decision();
    }
}
