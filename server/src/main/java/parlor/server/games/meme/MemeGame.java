package parlor.server.games.meme;

import org.jspecify.annotations.Nullable;

import parlor.protocol.RoundLog;
import parlor.protocol.http.GameInfo;
import parlor.protocol.http.Measure;
import parlor.protocol.meme.MemePhase;
import parlor.protocol.meme.MemePlayer;
import parlor.protocol.meme.MemeSeatView;
import parlor.protocol.meme.MemeTable;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Game;
import parlor.server.games.GameEvent;
import parlor.server.games.Input;
import parlor.server.games.Options;
import parlor.server.games.Question;
import parlor.server.games.Standing;
import parlor.server.games.meme.MemeEvent.Dealt;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Players look for a picture's best caption among seven: what each is asked, and what each sees.
 */
public final class MemeGame implements Game<MemeState> {
    private static final Duration TIME_TO_CHOOSE = Duration.ofSeconds(30);
    private static final Duration GROUP_REVEAL = Duration.ofSeconds(8);

    /** Later pictures need no allowance, since they load a round ahead. */
    private static final Duration FIRST_PICTURE_LOADING = Duration.ofSeconds(3);

    private final Packs packs;

    public MemeGame(Packs packs) {
        this.packs = packs;
    }

    @Override
    public GameInfo info() {
        return MemeOptions.info(packs.all());
    }

    @Override
    public Optional<String> objection(Options options) {
        return MemeOptions.objection(options, packs.all());
    }

    @Override
    public List<Class<? extends GameEvent>> eventTypes() {
        return GameEvent.kindsIn(MemeEvent.class);
    }

    @Override
    public MemeState initial(Options options) {
        return MemeState.unstarted(options);
    }

    @Override
    public Decision decide(MemeState state, Input input, Circumstances circumstances) {
        var rules = new MemeRules(state);
        if (!(input instanceof Input.Start start)) {
            return rules.decide(input);
        }
        Pack pack = MemeOptions.chosenPack(state.options(), packs.all()).orElseThrow();
        List<Puzzle> rounds = new Dealer(pack, circumstances.random())
                .deal(state.options().number(MemeOptions.ROUNDS));
        return rules.start(
                start.seats(), new Dealt(pack.name(), pack.id().equals(Pack.BUILT_IN), rounds));
    }

    @Override
    public MemeState apply(MemeState state, GameEvent event) {
        return state.after(event);
    }

    /** A round has three numbers, since its reveal is asked anew if a player is left alone. */
    @Override
    public Optional<Question> question(MemeState state) {
        int number = 3 * state.roundNumber();
        Set<Integer> seats = Set.copyOf(state.awaited());
        Duration loading = state.roundNumber() == 1 ? FIRST_PICTURE_LOADING : Duration.ZERO;
        return switch (state.phase()) {
            case CHOOSING -> Optional.of(new Question(number, seats, loading, TIME_TO_CHOOSE));
            case REVEALING ->
                Optional.of(
                        state.isAlone()
                                ? new Question(number + 1, seats, Duration.ZERO, null)
                                : new Question(number + 2, seats, Duration.ZERO, GROUP_REVEAL));
            case OVER -> Optional.empty();
        };
    }

    @Override
    public MemeTable table(MemeState state) {
        boolean moreToCome = state.end() == null && !state.isLastRound();
        List<Puzzle> rounds = state.deal().rounds();
        return new MemeTable(
                state.phase(),
                state.roundNumber(),
                rounds.size(),
                state.puzzle().shownPicture(),
                state.puzzle().captions(),
                state.players().entrySet().stream()
                        .map(player -> new MemePlayer(
                                player.getKey(),
                                state.score(player.getKey()),
                                state.choices().containsKey(player.getKey()),
                                player.getValue()))
                        .toList(),
                state.result(),
                moreToCome ? rounds.get(state.roundNumber()).shownPicture().url() : null);
    }

    @Override
    public MemeSeatView seat(MemeState state, int seat, int step) {
        return new MemeSeatView(
                seat, step, state.awaited().contains(seat), state.choices().get(seat));
    }

    @Override
    public List<RoundLog> log(MemeState state) {
        return List.copyOf(state.scored());
    }

    @Override
    public Optional<List<Standing>> result(MemeState state) {
        return Optional.ofNullable(state.end())
                .map(end -> state.players().keySet().stream()
                        .map(seat -> new Standing(
                                seat,
                                state.score(seat),
                                end.winners().contains(seat),
                                state.deal().ranked()))
                        .toList());
    }

    @Override
    public String ending(MemeState state) {
        int played = state.scored().size();
        int dealt = state.deal().rounds().size();
        return "%s %s from “%s”"
                .formatted(
                        played == dealt ? dealt : played + " of " + dealt,
                        dealt == 1 ? "picture" : "pictures",
                        state.deal().pack());
    }

    @Override
    public Measure measure() {
        return Measure.TOTAL_POINTS;
    }

    /** Nobody sheds their points, or gets a second choice, by changing seats. */
    @Override
    public Optional<Decision.Refused> handOverObjection(
            MemeState state, int seat, @Nullable Integer from) {
        if (from == null) {
            return Optional.empty();
        }
        if (state.score(from) > 0) {
            return Optional.of(
                    new Decision.Refused("bad_user", "They have scored in a seat of their own."));
        }
        return state.phase() == MemePhase.CHOOSING && state.choices().containsKey(from)
                ? Optional.of(new Decision.Refused(
                        "bad_user", "They have played in this round. Try again once it is over."))
                : Optional.empty();
    }

    @Override
    public boolean endsOnRequest() {
        return true;
    }

    @Override
    public boolean seatsLatecomers() {
        return true;
    }
}
