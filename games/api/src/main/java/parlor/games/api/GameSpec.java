package parlor.games.api;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Move;
import parlor.protocol.http.Measure;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.Preset;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a game says about itself. Begin with {@link #of}. */
public final class GameSpec {
    public static final int MOST_SEATS = 20;

    private static final Pattern ID = Pattern.compile("[a-z][a-z0-9]{1,31}");

    private final Builder built;
    private final List<Class<? extends GameEvent>> eventKinds;

    private GameSpec(Builder built) {
        this.built = built;
        this.eventKinds = kinds(built.events, GameEvent.class);
    }

    /**
     * Begins a spec.
     *
     * @param id 2 to 32 lower-case letters and digits, the first a letter. It is stored, so it can
     *     never change
     * @param name what players see
     */
    public static Builder of(String id, String name) {
        return new Builder(id, name);
    }

    /** Why a game cannot have this id, if it cannot. */
    public static Optional<String> idFault(String id) {
        if (id.equals("mix")) {
            return Optional.of("The id \"mix\" stands for all games in a load test.");
        }
        return ID.matcher(id).matches()
                ? Optional.empty()
                : Optional.of(
                        "A game's id is 2 to 32 lower-case letters and digits, starting with a letter, like \"liarsdice\", not \""
                                + id + "\".");
    }

    public String id() {
        return built.id;
    }

    public String name() {
        return built.name;
    }

    public int minPlayers() {
        return built.minPlayers;
    }

    public int maxPlayers() {
        return built.maxPlayers;
    }

    public List<OptionInfo> options() {
        return built.options;
    }

    /** The first is the game's defaults. */
    public List<Preset> presets() {
        return built.presets;
    }

    public Map<String, Object> quickOptions() {
        return built.quickOptions;
    }

    public Measure measure() {
        return requireNonNullElse(built.measure, Measure.RATING);
    }

    public boolean hasLeaderboard() {
        return built.hasLeaderboard;
    }

    public boolean endsOnRequest() {
        return built.endsOnRequest;
    }

    public boolean playsDaily() {
        return built.playsDaily;
    }

    public boolean hasPartners() {
        return built.hasPartners;
    }

    public String seatKind() {
        return built.seatKind;
    }

    public boolean sendsProgress() {
        return built.sendsProgress;
    }

    public @Nullable String tagline() {
        return built.tagline;
    }

    public @Nullable List<String> howToPlay() {
        return built.howToPlay;
    }

    /** Each record that is a move. */
    public List<Class<? extends Move>> moveKinds() {
        return kinds(built.moves, Move.class);
    }

    /** Each record that is an event. */
    public List<Class<? extends GameEvent>> eventKinds() {
        return eventKinds;
    }

    private static <T> List<Class<? extends T>> kinds(List<Class<?>> families, Class<T> root) {
        return families.stream()
                .flatMap(GameSpec::recordsOf)
                .filter(root::isAssignableFrom)
                .distinct()
                .<Class<? extends T>>map(kind -> kind.asSubclass(root))
                .toList();
    }

    private static Stream<Class<?>> recordsOf(Class<?> family) {
        if (family.isRecord()) {
            return Stream.of(family);
        }
        return Stream.of(
                        family.isSealed()
                                ? family.getPermittedSubclasses()
                                : family.getDeclaredClasses())
                .flatMap(GameSpec::recordsOf);
    }

    /** Gathers a spec. Only {@link #moves} and {@link #events} must be called. */
    public static final class Builder {
        private final String id;
        private final String name;
        private int minPlayers = 2;
        private int maxPlayers = 2;
        private List<Class<?>> moves = List.of();
        private List<Class<?>> events = List.of();
        private List<OptionInfo> options = List.of();
        private List<Preset> presets = List.of(new Preset("Classic", "The usual rules.", Map.of()));
        private Map<String, Object> quickOptions = Map.of();
        private @Nullable Measure measure;
        private boolean hasLeaderboard = true;
        private boolean endsOnRequest;
        private boolean playsDaily;
        private boolean hasPartners;
        private String seatKind;
        private boolean sendsProgress = true;
        private @Nullable String tagline;
        private @Nullable List<String> howToPlay;

        private Builder(String id, String name) {
            this.id = id;
            this.name = name;
            this.seatKind = id;
        }

        /**
         * From 1 to {@link #MOST_SEATS}; two by default. With fewer than the most, any of the seats
         * may be empty.
         */
        public Builder players(int min, int max) {
            minPlayers = min;
            maxPlayers = max;
            return this;
        }

        /**
         * Takes records, and interfaces that permit or contain records. Each record needs a
         * {@code JsonTypeName}.
         */
        public Builder moves(Class<?>... families) {
            moves = List.of(families);
            return this;
        }

        /** Takes the same as {@link #moves}. */
        public Builder events(Class<?>... families) {
            events = List.of(families);
            return this;
        }

        /** A line for the game's tile on the home page, and the paragraphs of its help. */
        public Builder describedAs(String tagline, String... howToPlay) {
            this.tagline = tagline;
            this.howToPlay = List.of(howToPlay);
            return this;
        }

        /** The house rules, made with {@link OptionInfos}. The set-up page is drawn from them. */
        public Builder options(List<OptionInfo> all) {
            options = List.copyOf(all);
            return this;
        }

        /** Named sets of options. The first must be the defaults. */
        public Builder presets(List<Preset> all) {
            presets = List.copyOf(all);
            return this;
        }

        /**
         * What differs from the defaults at a quick table, where no host can keep a match moving or
         * end it.
         */
        public Builder quickOptions(Map<String, Object> values) {
            quickOptions = Map.copyOf(values);
            return this;
        }

        /** What the leaderboard ranks by: by default a rating, which goes by places. */
        public Builder rankedBy(Measure by) {
            measure = by;
            return this;
        }

        /**
         * Keeps every result off the leaderboards, and the game off their page. Profiles add up
         * points.
         */
        public Builder withoutLeaderboard() {
            hasLeaderboard = false;
            return rankedBy(Measure.TOTAL_POINTS);
        }

        /** Lets the host end a match, which the game must then do on {@link Input.Close}. */
        public Builder endsOnRequest() {
            endsOnRequest = true;
            return this;
        }

        /**
         * Lets a table be a daily one. Each question to a seat then has hours, whatever its own
         * limit, so a game with no bots must take {@link Input.TimeUp} at any of them.
         */
        public Builder playsDaily() {
            playsDaily = true;
            return this;
        }

        /**
         * Says that the game is for four, with partners opposite, so that an event can pair people.
         */
        public Builder withPartners() {
            hasPartners = true;
            return players(4, 4);
        }

        /**
         * Sets {@code you.kind}, for games whose seats have the same view. By default it is the id.
         */
        public Builder seatKind(String kind) {
            seatKind = kind;
            return this;
        }

        /**
         * Leaves {@code progress} out of views, for a game whose table says whose turn it is and
         * who won. The page's frame then shows neither, so its screen must export {@code Match}.
         */
        public Builder withoutProgress() {
            sendsProgress = false;
            return this;
        }

        public GameSpec build() {
            return new GameSpec(this);
        }
    }
}
