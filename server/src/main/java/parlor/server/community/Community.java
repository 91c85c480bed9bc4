package parlor.server.community;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameSpec;
import parlor.protocol.Restriction;
import parlor.protocol.User;
import parlor.protocol.admin.Registration;
import parlor.protocol.http.Announcement;
import parlor.protocol.http.FilterScope;
import parlor.protocol.http.ServerInfo;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.AccountStatus;
import parlor.protocol.server.ServerMessage.ServerChanged;
import parlor.server.errors.Refusal;
import parlor.server.filter.WordFilter;
import parlor.server.text.Text;
import parlor.server.time.TimeSource;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Answers from memory, on any thread, what the settings allow and who is an administrator or muted.
 * It has the defaults until a {@link CommunityLoader} has run.
 */
public final class Community {
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern(
                    "d MMMM yyyy, HH:mm 'UTC'", Locale.UK)
            .withZone(ZoneOffset.UTC);

    /** Shared, since most servers never change their lists. */
    private static final WordFilter USUAL_FILTER = filterOf(CommunitySettings.DEFAULTS);

    /** The settings are null until one has been changed. */
    record Stored(
            @Nullable CommunitySettings settings,
            Set<String> admins,
            Map<String, Restriction> mutes) {}

    private final SignUpPolicy flags;
    private final boolean sendsMail;
    private final TimeSource time;
    private volatile Stored stored = new Stored(null, Set.of(), Map.of());
    private volatile WordFilter filter = USUAL_FILTER;

    public Community(SignUpPolicy flags, boolean sendsMail, TimeSource time) {
        this.flags = flags;
        this.sendsMail = sendsMail;
        this.time = time;
    }

    Stored stored() {
        return stored;
    }

    void update(Stored now) {
        CommunitySettings next = requireNonNullElse(now.settings(), CommunitySettings.DEFAULTS);
        if (!next.hasWordsOf(settings())) {
            filter = filterOf(next);
        }
        stored = now;
    }

    private static WordFilter filterOf(CommunitySettings settings) {
        return new WordFilter(
                settings.filterLanguages(), settings.blockedWords(), settings.allowedWords());
    }

    public CommunitySettings settings() {
        return requireNonNullElse(stored.settings(), CommunitySettings.DEFAULTS);
    }

    public SignUpPolicy flags() {
        return flags;
    }

    public Registration registration() {
        return flags.registration(settings());
    }

    public boolean takesGuests() {
        return flags.takesGuests(settings());
    }

    public WordFilter filter() {
        return filter;
    }

    /** A name or other text as someone is shown it who does not know its author. */
    public String forStrangers(String text) {
        return settings().wordFilter() == FilterScope.OFF ? text : filter.mask(text);
    }

    public User forStrangers(User user) {
        return user.withName(forStrangers(user.name()));
    }

    public Map<String, Object> forStrangers(Map<String, Object> options) {
        return settings().wordFilter() == FilterScope.OFF ? options : filter.mask(options);
    }

    /**
     * Throws {@code filtered_word} for a code that a table may not have, if it is public or has the
     * filter by choice.
     */
    public void requireCleanCode(String code, boolean listed, boolean filtered) {
        FilterScope scope = settings().wordFilter();
        if ((filtered
                        || scope == FilterScope.EVERYWHERE
                        || (listed && scope == FilterScope.STRANGERS))
                && filter.find(code).isPresent()) {
            throw new Refusal(
                    "filtered_word",
                    "The word filter does not allow this table to have the code " + code + ".");
        }
    }

    /** It can be a moment behind, so whatever grants a right asks the database. */
    public boolean isAdmin(String user) {
        return stored.admins().contains(user);
    }

    public Optional<Restriction> muteOf(String user) {
        return Optional.ofNullable(stored.mutes().get(user))
                .filter(mute -> mute.until() == null || mute.until() > time.nowMillis());
    }

    /** Throws {@code muted}, saying why and until when. */
    public void requireUnmuted(String user) {
        muteOf(user).ifPresent(mute -> {
            throw new Refusal("muted", explain("You have been muted", mute));
        });
    }

    /** Ends a sentence about a mute or a ban, and adds its reason and whom to ask. */
    public String explain(String opening, Restriction restriction) {
        String contact = settings().contact();
        return opening
                + (restriction.until() == null
                        ? ""
                        : " until " + WHEN.format(Instant.ofEpochMilli(restriction.until())))
                + "."
                + (restriction.reason() == null
                        ? ""
                        : " The reason: " + Text.asSentence(restriction.reason()))
                + (contact.isEmpty() ? "" : " To ask about it: " + Text.isolated(contact));
    }

    public boolean offers(GameSpec game) {
        return !settings().withdrawnGames().contains(game.id());
    }

    /** Throws {@code game_withdrawn} for a game that may not be started. */
    public void requireOffered(GameSpec game) {
        if (!offers(game)) {
            throw new Refusal(
                    "game_withdrawn",
                    "This server does not offer " + game.name() + " at the moment.");
        }
    }

    public ServerInfo info() {
        CommunitySettings settings = settings();
        CommunitySettings.Announced announced = settings.announcement();
        long now = time.nowMillis();
        return new ServerInfo(
                registration() == Registration.OPEN,
                takesGuests(),
                sendsMail ? true : null,
                registration() == Registration.INVITATION ? true : null,
                settings.uploads() ? null : true,
                emptyAsNull(settings.name()),
                emptyAsNull(settings.contact()),
                emptyAsNull(settings.houseRules()),
                settings.withdrawnGames().isEmpty() ? null : settings.withdrawnGames(),
                settings.wordFilter() == FilterScope.STRANGERS ? null : settings.wordFilter(),
                announced == null || announced.until() <= now
                        ? null
                        : new Announcement(
                                announced.text(), announced.at(), announced.until() - now));
    }

    AccountStatus statusOf(String user) {
        return new AccountStatus(isAdmin(user), muteOf(user).orElse(null));
    }

    /** What a socket that has just opened has missed. */
    public List<ServerMessage> greeting(String user) {
        var messages = new ArrayList<ServerMessage>(0);
        if (stored.settings() != null) {
            messages.add(new ServerChanged(info()));
        }
        if (isAdmin(user) || muteOf(user).isPresent()) {
            messages.add(statusOf(user));
        }
        return messages;
    }

    private static @Nullable String emptyAsNull(String text) {
        return text.isEmpty() ? null : text;
    }
}
