package parlor.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import parlor.games.api.GameSpec;
import parlor.server.catalog.GameLoader;
import parlor.server.catalog.SdkClassLoader;
import parlor.server.errors.StartupException;
import parlor.server.files.Resources;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes a Maven project with a small working game, from the template packed under
 * {@code new-game}.
 */
@Command(
        name = "new-game",
        description = "Start a game of your own, from a working noughts and crosses.")
@SuppressWarnings("NullAway.Init")
final class NewGameCommand implements Runnable {
    /** The template's id, and its class's name. */
    private static final Pattern TEMPLATE_NAME = Pattern.compile("mygame|MyGame|My Game");

    @Spec
    private CommandSpec spec;

    @Parameters(
            index = "0",
            paramLabel = "ID",
            description = "Lower-case letters and digits. It is stored, so it can never change.")
    private String id;

    @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty folder.")
    private Path folder;

    @Override
    public void run() {
        GameSpec.idFault(id).or(this::clash).ifPresent(fault -> {
            throw new ParameterException(spec.commandLine(), fault);
        });
        try {
            if (Files.exists(folder)
                    && !(Files.isDirectory(folder) && Resources.list(folder).isEmpty())) {
                throw new StartupException(folder
                        + " is there already, and is not an empty folder. Nothing was written.");
            }
            for (Map.Entry<String, byte[]> file : Resources.packed("new-game").entrySet()) {
                Files.writeString(
                        place(renamed(file.getKey())), renamed(new String(file.getValue(), UTF_8)));
            }
            writeSdk(place("lib/parlor-sdk.jar"));
        } catch (IOException failure) {
            throw new StartupException("Cannot write the game in " + folder, failure);
        }
        spec.commandLine()
                .getOut()
                .printf(
                        "Wrote the game %s in %s. To play it:%n  cd \"%s\"%n  mvn package%n  parlor serve --games target%nWith only the jar, write java -jar PATH/parlor.jar in place of parlor.%n",
                        id, folder, folder);
    }

    private Optional<String> clash() {
        return GameLoader.builtIn().stream()
                .filter(game -> game.id().equals(id))
                .findFirst()
                .map(game -> "The id \"" + id + "\" is taken by a built-in game.");
    }

    private String renamed(String text) {
        String name = Character.toUpperCase(id.charAt(0)) + id.substring(1);
        return TEMPLATE_NAME.matcher(text).replaceAll(found -> switch (found.group()) {
            case "mygame" -> id;
            case "MyGame" -> name + "Game";
            default -> name;
        });
    }

    private Path place(String name) throws IOException {
        Path file = folder.resolve(name).toAbsolutePath();
        Files.createDirectories(requireNonNull(file.getParent()));
        return file;
    }

    /**
     * The project compiles against just the classes that a plug-in can see, so it needs no
     * repository of Parlor's.
     */
    private static void writeSdk(Path jar) throws IOException {
        try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (String name : Stream.concat(
                            SdkClassLoader.PACKAGES.stream(), Stream.of("parlor.games.testkit"))
                    .toList()) {
                String path = name.replace('.', '/');
                for (Map.Entry<String, byte[]> file : Resources.packed(path).entrySet()) {
                    out.putNextEntry(new JarEntry(path + "/" + file.getKey()));
                    out.write(file.getValue());
                }
            }
        }
    }
}
