package parlor.games.captions;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.GameSpec;
import parlor.games.api.HasAudience;
import parlor.games.api.HasHostRole;
import parlor.games.api.HasTypedWords;
import parlor.games.api.Input;
import parlor.games.api.KeepsRoundLog;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.SeatsLatecomers;
import parlor.games.api.Sentence;
import parlor.games.api.Standing;
import parlor.games.api.load.HasLoadStrategy;
import parlor.games.api.load.LoadStrategy;
import parlor.games.captions.wire.CaptionsBallot;
import parlor.games.captions.wire.CaptionsHostView;
import parlor.games.captions.wire.CaptionsMove;
import parlor.games.captions.wire.CaptionsPhase;
import parlor.games.captions.wire.CaptionsPlayer;
import parlor.games.captions.wire.CaptionsRound;
import parlor.games.captions.wire.CaptionsSeatView;
import parlor.games.captions.wire.CaptionsTable;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Everyone captions a picture, and everyone votes: what each is asked, and what each sees. */
public final class CaptionContest
        implements KeepsRoundLog<CaptionsState, CaptionsMove, CaptionsEvent>,
                SeatsLatecomers<CaptionsState, CaptionsMove, CaptionsEvent>,
                HasAudience<CaptionsState, CaptionsMove, CaptionsEvent>,
                HasHostRole<CaptionsState, CaptionsMove, CaptionsEvent>,
                HasTypedWords<CaptionsState, CaptionsMove, CaptionsEvent>,
                HasLoadStrategy {
    private static final GameSpec SPEC = GameSpec.of("captions", "Caption Contest")
            .players(3, 20)
            .moves(CaptionsMove.class)
            .events(CaptionsEvent.class)
            .options(CaptionsOptions.ALL)
            .presets(CaptionsOptions.PRESETS)
            .withoutLeaderboard()
            .endsOnRequest()
            .withoutProgress()
            .build();

    private static final Duration TIME_TO_SCREEN = Duration.ofMinutes(2);
    private static final Duration TIME_TO_VOTE = Duration.ofSeconds(30);
    private static final Duration LAST_CALL = Duration.ofSeconds(8);

    @Override
    public GameSpec spec() {
        return SPEC;
    }

    @Override
    public Optional<Sentence> hostObjection(Options options, Host host) {
        return options.isOn(CaptionsOptions.SCREENING) && !CaptionsRules.mayScreen(host)
                ? Optional.of(
                        Sentence.of(
                                "host_must_watch",
                                "To screen the captions, the table's own host must be here and choose Just watch."))
                : Optional.empty();
    }

    @Override
    public CaptionsState initial(Options options) {
        return CaptionsState.unstarted(options);
    }

    @Override
    public Decision<CaptionsEvent> decide(
            CaptionsState state, Input<CaptionsMove> input, Context context) {
        return new CaptionsRules(state, context).decide(input);
    }

    @Override
    public Decision<CaptionsEvent> decideForSpectator(
            CaptionsState state, int spectator, CaptionsMove move, Context context) {
        return new CaptionsRules(state, context).decideForSpectator(spectator, move);
    }

    @Override
    public boolean isHostsMove(CaptionsState state, CaptionsMove move) {
        return move instanceof CaptionsMove.Show || move instanceof CaptionsMove.Next;
    }

    @Override
    public Decision<CaptionsEvent> decideForHost(
            CaptionsState state, Host host, CaptionsMove move, Context context) {
        return new CaptionsRules(state, context).decideForHost(host, move);
    }

    @Override
    public CaptionsState apply(CaptionsState state, CaptionsEvent event) {
        return state.after(event);
    }

    @Override
    public Optional<Question> question(CaptionsState state) {
        if (state.isOver()) {
            return Optional.empty();
        }
        Round round = state.round();
        List<Round.Stage> stages = List.of(Round.Stage.values());
        Duration limit = switch (round.stage()) {
            case WRITING -> Duration.ofSeconds(state.options().number(CaptionsOptions.SECONDS));
            case SCREENING -> TIME_TO_SCREEN;
            case VOTING -> TIME_TO_VOTE;
            case LAST_CALL -> LAST_CALL;
            case REVEALING -> Reveal.length(requireNonNull(state.result()));
        };
        return Optional.of(Question.of(
                        round.number() * stages.size() + stages.indexOf(round.stage()),
                        state.awaited())
                .within(limit));
    }

    @Override
    public CaptionsTable table(CaptionsState state) {
        Round round = state.round();
        List<Integer> awaited = state.awaited();
        boolean revealing = state.isAt(Round.Stage.REVEALING);
        return new CaptionsTable(
                phaseOf(state),
                round.number(),
                state.rounds(),
                state.picture(round.number()),
                state.isAt(Round.Stage.SCREENING),
                state.isAt(Round.Stage.LAST_CALL),
                state.isVoting() ? round.texts() : null,
                state.players().entrySet().stream()
                        .map(player -> new CaptionsPlayer(
                                player.getKey(),
                                state.score(player.getKey()),
                                state.isDone(player.getKey()),
                                awaited.contains(player.getKey()),
                                player.getValue() == Presence.LEFT))
                        .toList(),
                state.result(),
                revealing ? Reveal.spotlights(requireNonNull(state.result())) : List.of(),
                revealing && round.number() < state.rounds()
                        ? state.picture(round.number() + 1).url()
                        : null,
                state.winners() == null ? List.of() : state.winners());
    }

    @Override
    public CaptionsSeatView seat(CaptionsState state, int seat) {
        Round round = state.round();
        String caption = round.captions().get(seat);
        Optional<Integer> own = round.positionOf(seat);
        return new CaptionsSeatView(
                // A seat can change hands during a reveal, and its caption may have been held back.
                state.isAt(Round.Stage.REVEALING) ? null : caption,
                state.isVoting() ? own.orElse(null) : null,
                state.isVoting() ? round.ballots().ofSeat(seat) : List.of(),
                round.votes().get(seat),
                caption != null
                        && own.isEmpty()
                        && (state.isVoting() || state.isAt(Round.Stage.REVEALING)));
    }

    @Override
    public Optional<CaptionsBallot> spectator(CaptionsState state, int spectator) {
        Round round = state.round();
        return state.isVoting()
                ? Optional.of(new CaptionsBallot(
                        round.ballots().ofSpectator(spectator),
                        round.spectatorVotes().get(spectator)))
                : Optional.empty();
    }

    @Override
    public Optional<CaptionsHostView> host(CaptionsState state, Host host) {
        return state.isAt(Round.Stage.SCREENING) && CaptionsRules.mayScreen(host)
                ? Optional.of(new CaptionsHostView(state.round().texts()))
                : Optional.empty();
    }

    @Override
    public List<CaptionsRound> log(CaptionsState state) {
        return state.scored();
    }

    @Override
    public Optional<Result> result(CaptionsState state) {
        return Optional.ofNullable(state.winners())
                .map(winners -> Result.bySide(
                                state.players().keySet().stream()
                                        .map(seat -> new Standing(
                                                seat, state.score(seat), winners.contains(seat)))
                                        .toList(),
                                seat -> seat,
                                ending(state))
                        .countingIf(!state.scored().isEmpty()));
    }

    /** A caption stays with whoever wrote it, and nobody sheds points or votes twice by moving. */
    @Override
    public Optional<Sentence> handOverObjection(
            CaptionsState state, int seat, @Nullable Integer from) {
        if (from != null && state.score(from) > 0) {
            return Optional.of(Sentence.of("bad_user", "They have scored in a seat of their own."));
        }
        boolean free = state.isAt(Round.Stage.REVEALING)
                || (state.isAt(Round.Stage.WRITING)
                        && !state.isDone(seat)
                        && (from == null || !state.isDone(from)));
        return free
                ? Optional.empty()
                : Optional.of(
                        Sentence.of("bad_seat", "Hand it over once this round's votes are in."));
    }

    @Override
    public LoadStrategy loadStrategy() {
        return new CaptionsLoadStrategy();
    }

    @Override
    public Use useOf(CaptionsState state, CaptionsMove move) {
        return move instanceof CaptionsMove.Caption ? Use.SPEECH : Use.KNOWN;
    }

    @Override
    public List<Typed> typed(CaptionsState state) {
        return state.typed();
    }

    private static CaptionsPhase phaseOf(CaptionsState state) {
        if (state.isOver()) {
            return CaptionsPhase.OVER;
        }
        return switch (state.round().stage()) {
            case WRITING, SCREENING -> CaptionsPhase.WRITING;
            case VOTING, LAST_CALL -> CaptionsPhase.VOTING;
            case REVEALING -> CaptionsPhase.REVEALING;
        };
    }

    private static Sentence ending(CaptionsState state) {
        int played = state.scored().size();
        return played == 0
                ? Sentence.of("ended_at_once", "Ended before the first vote")
                : Sentence.of(
                        "top_score",
                        played == 1
                                ? "Top score %d after %d picture"
                                : "Top score %d after %d pictures",
                        state.topScore(),
                        played);
    }
}
