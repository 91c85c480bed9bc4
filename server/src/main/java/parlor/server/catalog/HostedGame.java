package parlor.server.catalog;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.ChecksOptions;
import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.GameSpec;
import parlor.games.api.HasHostRole;
import parlor.games.api.Input;
import parlor.games.api.KeepsRoundLog;
import parlor.games.api.Options;
import parlor.games.api.SeatsLatecomers;
import parlor.games.api.TableSizes;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Bot;
import parlor.games.api.bots.HasExpert;
import parlor.games.api.bots.HasGentleBot;
import parlor.games.api.bots.Knowledge;
import parlor.protocol.Codec;
import parlor.protocol.EventFormat;
import parlor.protocol.GameData;
import parlor.protocol.Move;
import parlor.protocol.http.Measure;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.server.BotLevel;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A game as the server runs it. The server never looks inside a game's state, and hands it only
 * moves and events of its own kinds, so their types are erased here.
 *
 * @param bot null for a game that only people play
 * @param expert what expert bots, hints and reviews ask; null if the game has none
 * @param codec reads the game's moves
 * @param screen the files of a plug-in's screen, by name
 */
public record HostedGame(
        String id,
        Game<Object, Move, GameEvent> rules,
        @Nullable Bot bot,
        @Nullable Advisor expert,
        Codec codec,
        Map<String, byte[]> screen) {
    public static HostedGame of(Game<?, ?, ?> game, Map<String, byte[]> screen) {
        return new HostedGame(
                game.spec().id(),
                erased(game),
                Bot.of(game).orElse(null),
                game instanceof HasExpert<?, ?, ?> searchable ? searchable.expert() : null,
                new Codec(game.spec().moveKinds()),
                screen);
    }

    @SuppressWarnings("unchecked")
    private static Game<Object, Move, GameEvent> erased(Game<?, ?, ?> game) {
        return (Game<Object, Move, GameEvent>) game;
    }

    /** The option that chooses its pack, if it has one. */
    public Optional<OptionInfo> packOption() {
        return spec().options().stream().filter(option -> option.pack() != null).findFirst();
    }

    /** How many must sit down under these options. */
    public int minPlayers(Map<String, Object> options) {
        var chosen = new Options(options);
        int fewest = rules instanceof ChecksOptions checks
                ? checks.minPlayers(chosen).orElse(spec().minPlayers())
                : spec().minPlayers();
        return TableSizes.under(rules, chosen).orElse(fewest);
    }

    /** How many seats a table has under these options. */
    public int seats(Map<String, Object> options) {
        return TableSizes.under(rules, new Options(options)).orElse(spec().maxPlayers());
    }

    public GameSpec spec() {
        return rules.spec();
    }

    public boolean hasBots() {
        return bot != null;
    }

    /** The levels of its bots, strongest first. */
    public List<BotLevel> botLevels() {
        return Stream.of(BotLevel.values())
                .filter(level -> switch (level) {
                    case EXPERT -> rules instanceof HasExpert;
                    case BASIC -> hasBots();
                    case GENTLE -> rules instanceof HasGentleBot;
                })
                .toList();
    }

    /** The bot that plays at this level without searching. The game must have bots. */
    public Bot quickBot(BotLevel level) {
        return level == BotLevel.GENTLE && rules instanceof HasGentleBot<?, ?, ?> gentle
                ? gentle.gentleBot()
                : requireNonNull(bot);
    }

    /** None unless it gives places to several players, and needs no host. */
    public List<EventFormat> eventFormats() {
        GameSpec spec = spec();
        if (spec.maxPlayers() < 2
                || rules instanceof HasHostRole
                || !(spec.sendsProgress() || spec.measure() == Measure.RATING)) {
            return List.of();
        }
        return Stream.of(EventFormat.values())
                .filter(format -> format != EventFormat.ROTATION || spec.hasPartners())
                .toList();
    }

    public boolean seatsLatecomers() {
        return rules instanceof SeatsLatecomers;
    }

    /** The state that a stored match's events lead to. */
    public Object replay(Map<String, Object> options, List<GameEvent> events) {
        return rules.applyAll(rules.initial(Options.restored(spec(), options)), events);
    }

    /**
     * What a bot would do next: move for the first seat that is asked, or with none asked let the
     * time pass.
     */
    public Input<Move> botsInput(
            Bot player, Options options, Object state, RandomGenerator random) {
        return rules.question(state).orElseThrow().seats().stream()
                .min(Integer::compare)
                .<Input<Move>>map(seat -> new Input.Act<>(
                        seat, player.choose(Knowledge.of(rules, options, state, seat), random)))
                .orElseGet(Input.TimeUp::new);
    }

    public GameData table(Object state) {
        return new GameData(id, rules.table(state));
    }

    /** Empty in a game that keeps no round log. */
    public List<? extends Record> log(Object state) {
        return rules instanceof KeepsRoundLog<Object, ?, ?> logged ? logged.log(state) : List.of();
    }

    /** The {@link #log} as it is sent. */
    public List<GameData> rounds(Object state) {
        return log(state).stream().map(round -> new GameData(id, round)).toList();
    }
}
