package parlor.server;

import parlor.server.catalog.HostedGame;
import parlor.server.limits.JvmMachine;
import parlor.server.limits.Machine;
import parlor.server.memes.BuiltInPack;
import parlor.server.memes.PackCache;
import parlor.server.time.SystemTime;
import parlor.server.time.TimeSource;
import parlor.server.webclient.WebClient;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * What a server is made from besides its settings, which tests may replace.
 *
 * @param memes the shelf that the games were given, for the server to stock
 * @param gameTime runs turn clocks, absences, bots and expiry
 * @param networkTime runs heartbeats and rate limits
 * @param chance deals the cards; called from several threads
 * @param machine says how much load is too much
 */
public record Ingredients(
        List<HostedGame> games,
        PackCache memes,
        TimeSource gameTime,
        TimeSource networkTime,
        RandomGenerator chance,
        Machine machine,
        WebClient client) {
    /** Set by {@code parlor dev}. */
    private static final String CLIENT_FOLDER = "parlor.clientFolder";

    public static Ingredients real(List<HostedGame> games) {
        var memes = new PackCache(BuiltInPack.of(games));
        var time = SystemTime.shared();
        String clientFolder = System.getProperty(CLIENT_FOLDER);
        return new Ingredients(
                games,
                memes,
                time,
                time,
                new SecureRandom(),
                new JvmMachine(),
                clientFolder == null ? new WebClient() : new WebClient(Path.of(clientFolder)));
    }
}
