package parlor.server.rooms.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.BadOptionException;
import parlor.games.api.ChecksOptions;
import parlor.games.api.Options;
import parlor.server.catalog.HostedGame;
import parlor.server.errors.Refusal;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.text.Digests;
import parlor.server.text.Text;

import java.security.MessageDigest;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** Checks the settings that a host asks for, and the password that a newcomer gives. */
public final class RoomSettings {
    private static final int MAX_PASSWORD_LENGTH = 64;

    private RoomSettings() {}

    /** The settings with the given changes, where null changes nothing. */
    public static RoomEvent.Configured change(
            RoomEvent.Configured current,
            UUID room,
            HostedGame game,
            @Nullable Map<String, Object> options,
            @Nullable String password,
            @Nullable Boolean botTakeover) {
        Map<String, Object> values = current.options();
        if (options != null || values.isEmpty()) {
            var wanted = new LinkedHashMap<>(values);
            // A new version of the game may have dropped an option.
            wanted.keySet().retainAll(Options.of(game.spec(), Map.of()).values().keySet());
            wanted.putAll(requireNonNullElse(options, Map.of()));
            values = read(game, wanted).values();
        }
        String passwordHash = current.passwordHash();
        if (password != null) {
            passwordHash = password.isBlank()
                    ? null
                    : hash(room, Text.line("A table's password", password, MAX_PASSWORD_LENGTH));
        }
        return new RoomEvent.Configured(
                values, passwordHash, requireNonNullElse(botTakeover, current.botTakeover()));
    }

    private static Options read(HostedGame game, Map<String, Object> wanted) {
        try {
            Options options = Options.of(game.spec(), wanted);
            requirePlayable(game, options);
            return options;
        } catch (BadOptionException bad) {
            throw new Refusal("bad_option", bad.getMessage());
        }
    }

    static void requirePlayable(HostedGame game, Options options) {
        if (game.rules() instanceof ChecksOptions checks) {
            checks.objection(options).ifPresent(reason -> {
                throw new Refusal("bad_option", reason.english());
            });
        }
    }

    public static boolean isPassword(String passwordHash, UUID room, String typed) {
        return MessageDigest.isEqual(
                passwordHash.getBytes(UTF_8), hash(room, typed).getBytes(UTF_8));
    }

    /** A table's password is said aloud and typed on phones, so case and spaces do not count. */
    private static String hash(UUID room, String password) {
        return Digests.sha256(room + Text.caselessKey(password).replaceAll("(?U)\\s", ""));
    }
}
