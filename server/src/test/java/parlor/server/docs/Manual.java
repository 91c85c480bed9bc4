package parlor.server.docs;

import parlor.server.files.Resources;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The README and every page of the manual beneath one folder, and what is wrong with them. */
record Manual(Path root) {
    /** Each check gives one line for each fault. */
    enum Check {
        LINKS_LEAD_SOMEWHERE,
        THE_INDEX_LISTS_EVERY_PAGE,
        EVERY_PICTURE_IS_SHOWN,
        NAMES_IN_CODE_SPANS_ARE_DECLARED,
        FILES_IN_CODE_SPANS_EXIST,
        FLAGS_ARE_DECLARED
    }

    /** The names of other people's code and products that the manual puts in code spans. */
    private static final Set<String> FOREIGN =
            Set.of("ServiceLoader", "HttpOnly", "BiII", "SaIly", "UniqueGame", "UniqueGameTest");

    List<String> faults(Check check) throws IOException {
        return switch (check) {
            case LINKS_LEAD_SOMEWHERE ->
                inEachPage(page -> page.links().stream()
                        .filter(link -> !leadsSomewhere(link))
                        .map(link -> root.relativize(link.file()) + "#" + link.anchor()));
            case THE_INDEX_LISTS_EVERY_PAGE ->
                unlinked(
                        pages().stream()
                                .map(Page::file)
                                .filter(file -> !file.equals(root.resolve("README.md"))
                                        && !file.equals(index().file())),
                        List.of(index()));
            case EVERY_PICTURE_IS_SHOWN ->
                unlinked(Resources.list(root.resolve("docs/images")).stream(), pages());
            case NAMES_IN_CODE_SPANS_ARE_DECLARED -> undeclaredNames();
            case FILES_IN_CODE_SPANS_EXIST -> missingFiles();
            case FLAGS_ARE_DECLARED -> undeclaredFlags();
        };
    }

    private Page index() {
        return new Page(root.resolve("docs/README.md"));
    }

    private List<Page> pages() throws IOException {
        return files().stream()
                .filter(file -> root.relativize(file)
                        .toString()
                        .matches("(docs/[^/]+|(games/\\w+/)?README|CHANGELOG)\\.md"))
                .map(Page::new)
                .toList();
    }

    /** The index still links to the page of a game whose folder has been deleted. */
    private boolean leadsSomewhere(Page.Link link) {
        Path folder = link.file().getParent();
        if (root.resolve("games").equals(folder.getParent())
                && TestServer.isRemoved(folder.getFileName().toString())) {
            return true;
        }
        return Files.exists(link.file())
                && (link.anchor().isEmpty()
                        || new Page(link.file()).anchors().contains(link.anchor()));
    }

    private List<String> unlinked(Stream<Path> files, List<Page> from) {
        Set<Path> linked = from.stream()
                .flatMap(page -> page.links().stream())
                .map(Page.Link::file)
                .collect(Collectors.toSet());
        return files.filter(file -> !linked.contains(file))
                .map(file -> root.relativize(file).toString())
                .toList();
    }

    /** A name that only a comment, an import or a test's string still has does not count. */
    private List<String> undeclaredNames() throws IOException {
        var declared = new HashSet<>(FOREIGN);
        var members = new HashMap<String, String>();
        for (Path file : sources()) {
            String code = Files.readString(file)
                    .replaceAll("(?s)/\\*.*?\\*/", "")
                    .replaceAll("(?m)^\\s*//.*", "");
            Page.find(
                            "\\b(?:class|interface|record|enum|type|function|const) ([A-Z]\\w+)|^\\s+([A-Z]\\w+)\\??: ",
                            code)
                    .forEach(name -> {
                        declared.add(name);
                        members.merge(name, code, String::concat);
                    });
        }
        return inEachPage(page -> page.file().endsWith("CHANGELOG.md")
                ? Stream.empty()
                : page.codeSpans()
                        .flatMap(span -> Page.find(
                                "^(?:[a-z]+\\.)*([A-Z][a-z]\\w+(?:\\.\\w+)?)(?:[(<].*)?$", span))
                        .filter(name -> isAboutCode(page) || name.matches(".*[a-z][A-Z].*"))
                        .filter(name -> {
                            String[] parts = name.split("\\.", 2);
                            return !declared.contains(parts[0])
                                    || (parts.length == 2
                                            && !parts[1].matches("java|tsx?")
                                            && members.containsKey(parts[0])
                                            && !members.get(parts[0])
                                                    .matches("(?s).*\\b" + parts[1] + "\\b.*"));
                        }));
    }

    /** On other pages a word with one capital may be a header, a name or a guess. */
    private static boolean isAboutCode(Page page) {
        return page.file()
                .getFileName()
                .toString()
                .matches(
                        "(architecture|adding-a-game|developing|cluster|bots|performance|reliability)\\.md");
    }

    private List<String> missingFiles() throws IOException {
        List<String> paths = files().stream().map(Path::toString).toList();
        return inEachPage(page -> page.file().endsWith("adding-a-game.md")
                ? Stream.empty()
                : page.codeSpans()
                        .filter(span -> span.matches(
                                        "[\\w./-]+\\.(tsx?|css|mjs)|\\.ci/\\w+|(deploy|docs)/[\\w./-]+")
                                && !span.contains("/ID/"))
                        .filter(name -> paths.stream().noneMatch(path -> path.endsWith("/" + name))
                                && !FOREIGN.contains(name)));
    }

    private List<String> undeclaredFlags() throws IOException {
        var declared = new HashSet<>(FOREIGN);
        for (Path file : sources()) {
            Page.find("\"(--[a-z0-9-]+)\"|^\\s*(--[a-z0-9-]+):", Files.readString(file))
                    .forEach(declared::add);
        }
        return inEachPage(page -> page.codeSpans()
                .flatMap(span -> Page.find("^(--[a-z0-9-]*[a-z0-9])(?![\\w-])", span))
                .filter(flag -> !declared.contains(flag)));
    }

    private List<String> inEachPage(Function<Page, Stream<String>> faults) throws IOException {
        return pages().stream()
                .flatMap(page -> faults.apply(page)
                        .distinct()
                        .map(fault -> root.relativize(page.file()) + ": " + fault))
                .toList();
    }

    private List<Path> sources() throws IOException {
        return files().stream()
                .filter(file -> file.toString().matches(".*/src/.*\\.(java|tsx?|css)"))
                .filter(file -> !file.endsWith("DocsTest.java") && !file.endsWith("Manual.java"))
                .toList();
    }

    private List<Path> files() throws IOException {
        var found = new ArrayList<Path>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return folder.getFileName()
                                .toString()
                                .matches("target|node_modules|\\.git|parlor-data")
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                found.add(file);
                return FileVisitResult.CONTINUE;
            }
        });
        return found;
    }
}
