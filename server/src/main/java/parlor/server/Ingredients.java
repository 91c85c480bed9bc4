package parlor.server;

import parlor.server.bots.HostedGame;
import parlor.server.memes.PackShelf;
import parlor.server.net.WebClient;
import parlor.server.support.Machine;
import parlor.server.support.SystemTime;
import parlor.server.support.ThisMachine;
import parlor.server.support.Timekeeper;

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
        PackShelf memes,
        Timekeeper gameTime,
        Timekeeper networkTime,
        RandomGenerator chance,
        Machine machine,
        WebClient client) {
    /** Set by {@code parlor dev}. */
    private static final String CLIENT_FOLDER = "parlor.clientFolder";

    public static Ingredients real() {
        var memes = new PackShelf();
        var time = SystemTime.shared();
        String clientFolder = System.getProperty(CLIENT_FOLDER);
        return new Ingredients(
                Registry.games(memes),
                memes,
                time,
                time,
                new SecureRandom(),
                new ThisMachine(),
                clientFolder == null ? new WebClient() : new WebClient(Path.of(clientFolder)));
    }
}
