package parlor.games.meme;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Bundled;
import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.GameSpec;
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
import parlor.games.api.packs.Pack;
import parlor.games.api.packs.PicturePack;
import parlor.games.api.packs.UsesPacks;
import parlor.games.meme.MemeEvent.Dealt;
import parlor.games.meme.wire.MemeMove;
import parlor.games.meme.wire.MemePhase;
import parlor.games.meme.wire.MemePlayer;
import parlor.games.meme.wire.MemeRound;
import parlor.games.meme.wire.MemeSeatView;
import parlor.games.meme.wire.MemeTable;
import parlor.protocol.http.PackKind;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Players look for a picture's best caption among seven: what each is asked, and what each sees.
 */
public final class MemeGame
        implements KeepsRoundLog<MemeState, MemeMove, MemeEvent>,
                SeatsLatecomers<MemeState, MemeMove, MemeEvent>,
                UsesPacks,
                HasLoadStrategy {
    private static final Duration TIME_TO_CHOOSE = Duration.ofSeconds(30);
    private static final Duration GROUP_REVEAL = Duration.ofSeconds(8);

    /** Later pictures need no allowance, since they load a round ahead. */
    private static final Duration FIRST_PICTURE_LOADING = Duration.ofSeconds(3);

    @Override
    public Optional<ShippedPictures> shippedPictures() {
        var shapes = new SharedShapes(packFile("cast.svg"));
        return Optional.of(new ShippedPictures(
                packFile("captions.csv"), scene -> shapes.complete(packFile("scenes/" + scene))));
    }

    private static String packFile(String name) {
        return new String(Bundled.bytes(MemeGame.class, "pack/" + name), UTF_8);
    }

    @Override
    public GameSpec spec() {
        return MemeOptions.SPEC;
    }

    @Override
    public Optional<Sentence> objection(Options options, Pack pack) {
        return MemeOptions.objection(options, (PicturePack) pack);
    }

    @Override
    public MemeState initial(Options options) {
        return MemeState.unstarted(options);
    }

    @Override
    public Decision<MemeEvent> decide(MemeState state, Input<MemeMove> input, Context context) {
        var rules = new MemeRules(state);
        if (!(input instanceof Input.Start<MemeMove> start)) {
            return rules.decide(input);
        }
        PicturePack pack = context.packs()
                .pictures(PackKind.MEMES, state.options().word(MemeOptions.PACK))
                .orElseThrow();
        List<Puzzle> rounds = new Dealer(pack, context.random())
                .deal(context.packs()
                        .draw(
                                pack.pictures(),
                                PicturePack.Picture::hash,
                                state.options().number(MemeOptions.ROUNDS),
                                context.random()));
        return rules.start(
                start.seats(), new Dealt(pack.name(), pack.id().equals(Pack.BUILT_IN), rounds));
    }

    @Override
    public MemeState apply(MemeState state, MemeEvent event) {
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
    public MemeSeatView seat(MemeState state, int seat) {
        return new MemeSeatView(state.choices().get(seat));
    }

    @Override
    public List<MemeRound> log(MemeState state) {
        return state.scored();
    }

    @Override
    public Optional<Result> result(MemeState state) {
        return Optional.ofNullable(state.end())
                .map(end -> Result.bySide(
                                state.players().keySet().stream()
                                        .map(seat -> new Standing(
                                                seat,
                                                state.score(seat),
                                                end.winners().contains(seat),
                                                state.deal().ranked()))
                                        .toList(),
                                seat -> seat,
                                ending(state))
                        .countingIf(!state.scored().isEmpty()));
    }

    /** Nobody sheds their points, or gets a second choice, by changing seats. */
    @Override
    public Optional<Sentence> handOverObjection(MemeState state, int seat, @Nullable Integer from) {
        if (from == null) {
            return Optional.empty();
        }
        if (state.score(from) > 0) {
            return Optional.of(Sentence.of("bad_user", "They have scored in a seat of their own."));
        }
        return state.phase() == MemePhase.CHOOSING && state.choices().containsKey(from)
                ? Optional.of(Sentence.of(
                        "bad_user", "They have played in this round. Try again once it is over."))
                : Optional.empty();
    }

    @Override
    public LoadStrategy loadStrategy() {
        return new MemeLoadStrategy();
    }

    private static Sentence ending(MemeState state) {
        int played = state.scored().size();
        int dealt = state.deal().rounds().size();
        String pictures = (dealt == 1 ? "%d picture" : "%d pictures") + " from “%s”";
        return played == dealt
                ? Sentence.of("played_out", pictures, dealt, state.deal().pack())
                : Sentence.of(
                        "ended_early",
                        "%d of " + pictures,
                        played,
                        dealt,
                        state.deal().pack());
    }
}
