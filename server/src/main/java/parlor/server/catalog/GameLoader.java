package parlor.server.catalog;

import static java.util.Objects.requireNonNullElse;

import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.games.api.Game;
import parlor.games.api.SpecCheck;
import parlor.server.errors.StartupException;
import parlor.server.files.Resources;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/**
 * Finds games with {@link ServiceLoader}: those packed with Parlor, and those in a host's folder of
 * jars.
 */
public final class GameLoader {
    /**
     * The attribute of a jar's manifest that holds the {@link Game#API_VERSION} it was built for.
     */
    public static final String API_ATTRIBUTE = "Parlor-Game-Api";

    private static final Logger LOG = LoggerFactory.getLogger(GameLoader.class);

    private GameLoader() {}

    /** In the order of the class path. */
    @SuppressWarnings("rawtypes") // A class literal has no type arguments.
    public static List<HostedGame> builtIn() {
        return ServiceLoader.load(Game.class).stream()
                .map(provider -> HostedGame.of(provider.get(), Map.of()))
                .toList();
    }

    /**
     * The built-in games, and then those in the folder's jars, in the order of the jars' names.
     *
     * @throws StartupException naming the jar, if one cannot be hosted
     */
    public static List<HostedGame> load(@Nullable Path folder) {
        var games = new ArrayList<>(builtIn());
        var owners = new HashMap<String, String>();
        games.forEach(game -> owners.put(game.id(), "a built-in game"));
        for (Path jar : folder == null ? List.<Path>of() : jarsIn(folder)) {
            for (HostedGame game : loadJar(jar)) {
                String owner = owners.putIfAbsent(game.id(), "the game in " + jar.getFileName());
                if (owner != null) {
                    throw cannotLoad(
                            jar, "The id \"" + game.id() + "\" is taken by " + owner + ".");
                }
                games.add(game);
                LOG.info("Hosting the game {} from {}", game.id(), jar);
            }
        }
        return games;
    }

    private static List<Path> jarsIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new StartupException(
                    "--games takes a folder of jars, and " + folder + " is not a folder.");
        }
        try (Stream<Path> files = Files.list(folder)) {
            // macOS leaves a hidden companion beside each file that it copies to another disk.
            return files.filter(file -> file.getFileName().toString().matches("(?i)[^.].*\\.jar"))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new StartupException("Cannot read the games in " + folder, failure);
        }
    }

    private static List<HostedGame> loadJar(Path jar) {
        try {
            requireKnownApi(jar);
            var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, new SdkClassLoader());
            var games = new ArrayList<HostedGame>();
            for (Game<?, ?, ?> game : ServiceLoader.load(Game.class, loader)) {
                SpecCheck.fault(game.spec()).ifPresent(fault -> {
                    throw cannotLoad(jar, fault);
                });
                games.add(HostedGame.of(
                        game, Resources.inJar(jar, "screens/" + game.spec().id())));
            }
            if (games.isEmpty()) {
                throw cannotLoad(
                        jar, "It names no game in META-INF/services/" + Game.class.getName() + ".");
            }
            return games;
        } catch (StartupException named) {
            throw named;
        } catch (ZipException broken) {
            throw cannotLoad(jar, "It is damaged, or is not a jar.");
        } catch (UnsupportedClassVersionError newer) {
            throw cannotLoad(
                    jar,
                    "It was built for a newer Java than this one, "
                            + Runtime.version().feature() + ".");
        } catch (IOException
                | RuntimeException
                | ServiceConfigurationError
                | LinkageError
                | AssertionError failure) {
            throw cannotLoad(
                    jar, ExceptionUtils.getRootCauseMessage(failure).replaceAll("\\s+", " "));
        }
    }

    private static void requireKnownApi(Path jar) throws IOException {
        try (var file = new JarFile(jar.toFile())) {
            String wanted = requireNonNullElse(file.getManifest(), new Manifest())
                    .getMainAttributes()
                    .getValue(API_ATTRIBUTE);
            if (wanted != null && Integer.parseInt(wanted.strip()) > Game.API_VERSION) {
                throw cannotLoad(
                        jar,
                        "It was built for version %s of the game API, and this Parlor has version %d. Upgrade Parlor."
                                .formatted(wanted, Game.API_VERSION));
            }
        }
    }

    private static StartupException cannotLoad(Path jar, String reason) {
        return new StartupException("Cannot load " + jar + ": " + reason);
    }
}
