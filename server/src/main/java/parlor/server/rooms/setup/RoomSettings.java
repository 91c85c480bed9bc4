package parlor.server.rooms.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.BadOptionException;
import parlor.games.api.ChecksOptions;
import parlor.games.api.Options;
import parlor.games.api.Sentence;
import parlor.games.api.packs.Pack;
import parlor.games.api.packs.Packs;
import parlor.games.api.packs.UsesPacks;
import parlor.server.catalog.HostedGame;
import parlor.server.catalog.PackNames;
import parlor.server.errors.Refusal;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.text.Digests;
import parlor.server.text.Text;

import java.security.MessageDigest;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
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
            Packs packs,
            @Nullable Map<String, Object> options,
            @Nullable String password,
            @Nullable Boolean botTakeover) {
        Map<String, Object> values = current.options();
        if (options != null || values.isEmpty()) {
            var wanted = new LinkedHashMap<>(values);
            // A new version of the game may have dropped an option.
            wanted.keySet().retainAll(Options.of(game.spec(), Map.of()).values().keySet());
            wanted.putAll(requireNonNullElse(options, Map.of()));
            values = read(game, packs, wanted).values();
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

    /** The key of the host's own pack that these options name, if they name one. */
    public static Optional<String> ownPackKey(
            HostedGame game, @Nullable Map<String, Object> options) {
        return game.packOption()
                .flatMap(option ->
                        requireNonNullElse(options, Map.<String, Object>of()).entrySet().stream()
                                .filter(given ->
                                        given.getKey().strip().equalsIgnoreCase(option.name()))
                                .findFirst())
                .flatMap(given -> PackNames.ownKey(String.valueOf(given.getValue())));
    }

    /** With the game's defaults for the rest. A pack is not looked up. */
    public static Map<String, Object> values(HostedGame game, Map<String, Object> wanted) {
        try {
            return Options.of(game.spec(), wanted).values();
        } catch (BadOptionException bad) {
            throw new Refusal("bad_option", bad.getMessage());
        }
    }

    private static Options read(HostedGame game, Packs packs, Map<String, Object> wanted) {
        try {
            Options options = Options.of(game.spec(), wanted);
            var values = new LinkedHashMap<>(options.values());
            requirePlayable(
                            game,
                            packs,
                            options,
                            "There is no pack “%s” for this game. It may be empty, or have been removed.")
                    .ifPresent(
                            pack -> values.put(game.packOption().orElseThrow().name(), pack.id()));
            return new Options(values);
        } catch (BadOptionException bad) {
            throw new Refusal("bad_option", bad.getMessage());
        }
    }

    /** For options that were sound when they were chosen. */
    public static void requirePlayable(HostedGame game, Packs packs, Options options) {
        requirePlayable(game, packs, options, "The pack “%s” has been removed. Choose another.");
    }

    /** Gives the chosen pack, if there is one. */
    private static Optional<Pack> requirePlayable(
            HostedGame game, Packs packs, Options options, String ifMissing) {
        Optional<Pack> chosen = game.packOption()
                .filter(option -> !(option.defaultValue().equals(Pack.NONE)
                        && options.word(option).equals(Pack.NONE)))
                .map(option -> packs.find(requireNonNull(option.pack()), options.word(option))
                        .orElseThrow(() -> badOption(
                                Sentence.of("no_pack", ifMissing, options.word(option)))));
        Optional<Sentence> objection = game.rules() instanceof ChecksOptions checks
                ? checks.objection(options)
                : Optional.empty();
        objection
                .or(() -> game.rules() instanceof UsesPacks user
                        ? chosen.flatMap(pack -> user.objection(options, pack))
                        : Optional.empty())
                .ifPresent(reason -> {
                    throw badOption(reason);
                });
        return chosen;
    }

    private static Refusal badOption(Sentence reason) {
        return new Refusal("bad_option", reason.english());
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
