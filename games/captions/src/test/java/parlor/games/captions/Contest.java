package parlor.games.captions;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.HasHostRole;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.captions.wire.CaptionsMove;
import parlor.games.captions.wire.CaptionsPlayer;
import parlor.games.captions.wire.CaptionsSeatView;
import parlor.games.captions.wire.CaptionsTable;
import parlor.games.testkit.Decisions;
import parlor.games.testkit.SamplePacks;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A match of Caption Contest, played straight against its rules. */
final class Contest {
    static final HasHostRole.Host TEACHER = new HasHostRole.Host(false, false);

    final CaptionContest game = new CaptionContest();
    final Set<Integer> spectators = new HashSet<>();
    private final SplittableRandom random;
    CaptionsState state;

    Contest(int players, Map<String, Object> options, long seed) {
        random = new SplittableRandom(seed);
        state = game.initial(Options.of(game.spec(), options));
        hears(new Input.Start<>(IntStream.range(0, players).boxed().toList()));
    }

    Contest(int players) {
        this(players, Map.of(), 1);
    }

    Contest takes(Decision<CaptionsEvent> decision) {
        state = game.applyAll(state, Decisions.eventsOf(decision));
        return this;
    }

    Contest hears(Input<CaptionsMove> input) {
        return takes(game.decide(state, input, context()));
    }

    Contest timeUp() {
        return hears(new Input.TimeUp<>());
    }

    Decision<CaptionsEvent> bySeat(int seat, CaptionsMove move) {
        return game.decide(state, new Input.Act<>(seat, move), context());
    }

    Decision<CaptionsEvent> bySpectator(int spectator, CaptionsMove move) {
        return game.decideForSpectator(state, spectator, move, context());
    }

    Decision<CaptionsEvent> byHost(HasHostRole.Host host, CaptionsMove move) {
        return game.decideForHost(state, host, move, context());
    }

    /** From seat 0 up. */
    Contest writes(String... captions) {
        for (int seat = 0; seat < captions.length; seat++) {
            takes(bySeat(seat, new CaptionsMove.Caption(captions[seat])));
        }
        return this;
    }

    /** From seat 0 up. */
    Contest votes(String... captions) {
        for (int seat = 0; seat < captions.length; seat++) {
            takes(bySeat(seat, voteFor(captions[seat])));
        }
        return this;
    }

    CaptionsMove.Vote voteFor(String caption) {
        return new CaptionsMove.Vote(
                table().captions().stream()
                        .map(text -> text.toLowerCase(Locale.ROOT).replaceAll("\\W", ""))
                        .toList()
                        .indexOf(caption),
                null);
    }

    CaptionsTable table() {
        return game.table(state);
    }

    CaptionsSeatView you(int seat) {
        return game.seat(state, seat);
    }

    List<Integer> scores() {
        return table().players().stream().map(CaptionsPlayer::score).toList();
    }

    private Context context() {
        return new Context(0, random).withPacks(SamplePacks.BUILT_IN).withSpectators(spectators);
    }
}
