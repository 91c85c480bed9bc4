package parlor.server.rooms.speech;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.HasTypedWords;
import parlor.games.api.ListsLegalMoves;
import parlor.games.api.packs.Pack;
import parlor.protocol.Move;
import parlor.protocol.RawMove;
import parlor.protocol.TextRule;
import parlor.protocol.http.FilterScope;
import parlor.protocol.server.TableFilter;
import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.rooms.state.RoomState;
import parlor.server.text.Text;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * What may be said at a table and who may hear it: the word filter, mutes, and what is kept from
 * administrators.
 */
public record SpeechRules(RoomState state, Community community, RateLimits limits) {
    /**
     * Far more than any built-in game takes. It bounds the time that a move can keep its room
     * waiting.
     */
    private static final int MOST_FILTERED = 4000;

    /** Null while the table has no word filter. */
    public @Nullable TableFilter filter() {
        FilterScope scope = community.settings().wordFilter();
        if (scope == FilterScope.EVERYWHERE
                || (scope == FilterScope.STRANGERS && state.isPublic())) {
            return TableFilter.REQUIRED;
        }
        return state.isFilteredByChoice() ? TableFilter.CHOSEN : null;
    }

    /** A name or a line of chat as this table shows it. */
    public String shown(String text) {
        return filter() == null ? text : community.filter().mask(text);
    }

    public Map<String, Object> shown(Map<String, Object> options) {
        return filter() == null ? options : community.filter().mask(options);
    }

    /** Throws {@code muted}. */
    public void requireUnmuted(String user) {
        community.requireUnmuted(user);
    }

    /**
     * An administrator who watches from the console was not invited, so hears only a public table.
     */
    public boolean mayHear(boolean fromConsole) {
        return !fromConsole || state.isPublic();
    }

    /**
     * Throws the {@link Refusal} for a move whose words this player may not use here. Masking them
     * would change the game.
     */
    public void requireAllowed(String user, Move move, RawMove sent) {
        Game<Object, Move, GameEvent> rules = state.game().rules();
        if (rules instanceof ListsLegalMoves && !(rules instanceof HasTypedWords)) {
            return;
        }
        HasTypedWords.Use use = rules instanceof HasTypedWords<Object, Move, ?> typed
                ? typed.useOf(requireNonNull(state.match()).state(), move)
                : HasTypedWords.Use.ANSWER;
        if (use == HasTypedWords.Use.SPEECH) {
            community.requireUnmuted(user);
        }
        if (use != HasTypedWords.Use.KNOWN
                && (filter() != null || community.muteOf(user).isPresent())) {
            requireClean(user, sent.texts());
        }
    }

    private void requireClean(String user, List<String> texts) {
        if (texts.isEmpty()) {
            return;
        }
        if (texts.stream().mapToInt(String::length).sum() > MOST_FILTERED) {
            throw new Refusal(
                    TextRule.CODE,
                    "A move can have at most " + MOST_FILTERED
                            + " characters of text at a table with the word filter.");
        }
        limits.spend(Rate.FILTERED_MOVES, user);
        texts.stream()
                .map(community.filter()::find)
                .flatMap(Optional::stream)
                .findFirst()
                .ifPresent(word -> {
                    throw new Refusal(
                            "filtered_word",
                            "The word filter does not allow “" + Text.isolated(word)
                                    + "” here. Try other words.");
                });
    }

    /** Gives what is left of a player's own pack at this table, and may be used on any thread. */
    public UnaryOperator<Pack> packFilter() {
        return filter() == null ? UnaryOperator.identity() : community.filter()::clean;
    }
}
