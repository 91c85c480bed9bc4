package parlor.server;

import parlor.server.catalog.HostedGame;
import parlor.server.limits.JvmMachine;
import parlor.server.limits.Machine;
import parlor.server.packs.BuiltInPacks;
import parlor.server.time.SystemTime;
import parlor.server.time.TimeSource;
import parlor.server.webclient.WebClient;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * What a server takes from outside itself, besides its settings. Tests replace these.
 *
 * @param gameTime runs turn clocks, absences, bots and expiry
 * @param networkTime runs heartbeats and rate limits
 * @param random deals the cards; called from several threads
 * @param machine says how much load is too much
 */
public record Environment(
        List<HostedGame> games,
        BuiltInPacks builtInPacks,
        TimeSource gameTime,
        TimeSource networkTime,
        RandomGenerator random,
        Machine machine,
        WebClient client) {
    /** Set by {@code parlor dev}. */
    private static final String CLIENT_FOLDER = "parlor.clientFolder";

    public static Environment real(List<HostedGame> games) {

        var time = SystemTime.shared();
        String clientFolder = System.getProperty(CLIENT_FOLDER);
        return new Environment(
                games,
                BuiltInPacks.of(games),
                time,
                time,
                new SecureRandom(),
                new JvmMachine(),
                clientFolder == null ? new WebClient() : new WebClient(Path.of(clientFolder)));
    }
}
