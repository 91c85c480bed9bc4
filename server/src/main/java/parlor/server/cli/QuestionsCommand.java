package parlor.server.cli;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.packs.Pack;
import parlor.games.api.packs.QuestionPack;
import parlor.server.catalog.GameLoader;
import parlor.server.catalog.PackNames;
import parlor.server.files.HostFiles;
import parlor.server.packs.BuiltInPacks;
import parlor.server.packs.HostQuestions;
import parlor.server.questions.QuestionFile;
import parlor.server.text.Text;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Imports, lists and removes question packs, whether or not a server is running. */
@Command(name = "questions", description = "Import, list or remove question packs for Guess What.")
@SuppressWarnings("NullAway.Init")
final class QuestionsCommand {
    @Spec
    private CommandSpec spec;

    @Command(
            name = "import",
            description = {
                "Import a file of questions as a pack, in place of any pack with the same name.",
                "It is CSV or .xlsx with the columns question and answer, and optionally category, also, and wrong 1 to wrong 5; or tab-separated flashcards; or Open Trivia DB's JSON."
            })
    void importPack(
            @Parameters(paramLabel = "FILE", description = "The questions.") Path file,
            @Option(
                            names = "--name",
                            paramLabel = "NAME",
                            description =
                                    "What players see (default: the file's name, without its extension).")
                    @Nullable
                    String name,
            @Mixin EncodingOption encoding,
            @Mixin DatabaseOptions database) {
        byte[] bytes = HostFiles.read(file, file.toString());
        String fileName = HostFiles.nameOf(file);
        String packName = PackNames.checkImported(
                requireNonNullElse(name, fileName.replaceFirst("(?<=.)\\.[^.]*$", "")));
        List<QuestionPack.Entry> entries =
                QuestionFile.named(fileName, encoding.charset()).read(bytes);
        Optional<QuestionPack> replaced =
                database.withDatabase(jdbi -> new HostQuestions(jdbi).save(packName, entries));
        say("Imported " + describe(new QuestionPack(packName, packName, entries)) + " into "
                + database.place() + ".");
        replaced.ifPresent(before -> say("It replaces " + describe(before) + "."));
    }

    @Command(name = "list", description = "List the packs.")
    void list(@Mixin DatabaseOptions database) {
        boolean exists = database.exists();
        List<QuestionPack> imported =
                exists ? database.withDatabase(jdbi -> new HostQuestions(jdbi).all()) : List.of();
        say("Questions  Categories  Pack");
        Stream.concat(BuiltInPacks.of(GameLoader.builtIn()).questions().stream(), imported.stream())
                .forEach(pack -> say("%9s  %10s  %s%s"
                        .formatted(
                                pack.entries().size(),
                                categories(pack),
                                pack.name(),
                                pack.id().equals(Pack.BUILT_IN) ? " (built in)" : "")));
        if (imported.isEmpty()) {
            say((exists ? "No pack has been imported into " : "There is no Parlor data in ")
                    + database.place() + ".");
        }
    }

    @Command(
            name = "remove",
            description = "Remove a pack. Games that used it keep their questions.")
    void remove(
            @Parameters(paramLabel = "NAME", description = "The pack's name, in any case.")
                    String name,
            @Mixin DatabaseOptions database) {
        database.requireExists();
        say("Removed "
                + describe(database.withDatabase(jdbi -> new HostQuestions(jdbi).remove(name)))
                + ".");
    }

    private static String describe(QuestionPack pack) {
        int size = pack.entries().size();
        return "\"%s\" (%s %s, %s with choices)"
                .formatted(
                        pack.name(),
                        size,
                        size == 1 ? "question" : "questions",
                        pack.entries().stream()
                                .filter(entry -> !entry.isTyped())
                                .count());
    }

    private static long categories(QuestionPack pack) {
        return pack.entries().stream()
                .map(entry -> Text.caselessKey(entry.category()))
                .distinct()
                .count();
    }

    private void say(String line) {
        spec.commandLine().getOut().println(line);
    }
}
