package parlor.server.cli;

import org.jspecify.annotations.Nullable;

import parlor.server.catalog.GameLoader;
import parlor.server.memes.BuiltInPack;
import parlor.server.memes.HostPacks;
import parlor.server.memes.PackDraft;
import parlor.server.memes.PackSummary;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Imports, lists and removes the Meme Game's packs, whether or not a server is running. */
@Command(name = "memes", description = "Import, list or remove packs for the Meme Game.")
@SuppressWarnings("NullAway.Init")
final class MemesCommand {
    @Spec
    private CommandSpec spec;

    @Command(
            name = "import",
            description = {
                "Import a folder of JPEG, PNG, GIF or WebP pictures as a pack, in place of any pack with the same name. Their metadata is removed.",
                "Its captions.csv or captions.xlsx has the columns image and caption, and optionally alt, with a row for each best caption of each picture."
            })
    void importPack(
            @Parameters(
                            paramLabel = "DIR",
                            description = "The pictures and their sheet of captions.")
                    Path folder,
            @Option(
                            names = "--name",
                            paramLabel = "NAME",
                            description = "What players see (default: the folder's name).")
                    @Nullable
                    String name,
            @Mixin EncodingOption encoding,
            @Mixin DatabaseOptions database) {
        HostPacks.Imported imported;
        try (var draft = new PackDraft(folder, name, encoding.charset(), this::warn)) {
            imported = database.withDatabase(jdbi -> new HostPacks(jdbi).save(draft));
        }
        say("Imported " + describe(imported.pack()) + " into " + database.place() + ".");
        if (imported.replaced() != null) {
            say("It replaces " + describe(imported.replaced()) + ".");
        }
    }

    @Command(name = "list", description = "List the packs.")
    void list(@Mixin DatabaseOptions database) {
        boolean exists = database.exists();
        List<PackSummary> own =
                exists ? database.withDatabase(jdbi -> new HostPacks(jdbi).list()) : List.of();
        say("Pictures  Captions  Pack");
        Stream.concat(
                        BuiltInPack.of(GameLoader.builtIn()).map(PackSummary::of).stream(),
                        own.stream())
                .forEach(pack -> say("%8s  %8s  %s%s"
                        .formatted(
                                pack.pictures(),
                                pack.captions(),
                                pack.name(),
                                pack.builtIn() ? " (built in)" : "")));
        if (own.isEmpty()) {
            say((exists ? "No pack has been imported into " : "There is no Parlor data in ")
                    + database.place() + ".");
        }
    }

    @Command(
            name = "remove",
            description = "Remove a pack. Games that used it keep their pictures.")
    void remove(
            @Parameters(paramLabel = "NAME", description = "The pack's name, in any case.")
                    String name,
            @Mixin DatabaseOptions database) {
        database.requireExists();
        PackSummary removed = database.withDatabase(jdbi -> new HostPacks(jdbi).remove(name));
        say("Removed " + describe(removed) + ".");
    }

    private static String describe(PackSummary pack) {
        return "\"%s\" (%s pictures, %s captions)"
                .formatted(pack.name(), pack.pictures(), pack.captions());
    }

    private void warn(String line) {
        spec.commandLine().getErr().println("parlor: " + line);
    }

    private void say(String line) {
        spec.commandLine().getOut().println(line);
    }
}
