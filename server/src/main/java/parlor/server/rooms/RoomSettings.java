package parlor.server.rooms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.http.GameInfo;
import parlor.server.games.BadOptionException;
import parlor.server.games.Options;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.support.Digests;
import parlor.server.support.Refusal;
import parlor.server.support.Text;

import java.security.MessageDigest;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** Checks the settings that a host asks for, and the password that a newcomer gives. */
final class RoomSettings {
    private static final int MAX_PASSWORD_LENGTH = 64;

    private RoomSettings() {}

    /** The settings with the given changes, where null changes nothing. */
    static RoomEvent.Configured change(
            RoomEvent.Configured current,
            UUID room,
            GameInfo game,
            @Nullable Map<String, Object> options,
            @Nullable String password,
            @Nullable Boolean botTakeover) {
        var wanted = new LinkedHashMap<>(current.options());
        if (options != null) {
            wanted.putAll(options);
        }
        String passwordHash = current.passwordHash();
        if (password != null) {
            passwordHash = password.isBlank()
                    ? null
                    : hash(room, Text.line("A table's password", password, MAX_PASSWORD_LENGTH));
        }
        try {
            return new RoomEvent.Configured(
                    Options.of(game, wanted).values(),
                    passwordHash,
                    requireNonNullElse(botTakeover, current.botTakeover()));
        } catch (BadOptionException bad) {
            throw new Refusal("bad_option", bad.getMessage());
        }
    }

    static boolean isPassword(String passwordHash, UUID room, String typed) {
        return MessageDigest.isEqual(
                passwordHash.getBytes(UTF_8), hash(room, typed).getBytes(UTF_8));
    }

    /** A table's password is said aloud and typed on phones, so case and spaces do not count. */
    private static String hash(UUID room, String password) {
        return Digests.sha256(room + Text.caselessKey(password).replaceAll("(?U)\\s", ""));
    }
}
