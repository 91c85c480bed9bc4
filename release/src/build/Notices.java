import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;

import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;

/**
 * Writes the third-party notices from what Maven has downloaded, and fails if a library's terms are
 * unknown. Its arguments are the local repository, the server's class path and the file to write.
 */
public final class Notices {
    private static final Path PREFACE = Path.of("src/notices/preface.txt");
    private static final Path PARTS = Path.of("src/notices/parts.txt");
    private static final Path CLIENT_POM = Path.of("../web-client/pom.xml");

    private static final Pattern LEGAL_FILE = Pattern.compile(
            "(?i)(.*/)?[^/]*(licen[cs]e|notice|copying)[^/]*(?<!\\.class|\\.svg|\\.js)");
    private static final Pattern APACHE = Pattern.compile("(?i).*apache.*2\\.0");

    /** Their standard text is enough, with no copyright line added. */
    private static final Set<String> COMPLETE_LICENCES = Set.of("Apache-2.0", "0BSD", "MIT-0");

    private static final XPath XPATH = XPathFactory.newInstance().newXPath();

    /** A line of {@link #PARTS}. */
    private record Part(
            String libraries, String name, String holders, List<String> licences, String source) {}

    private final Path repository;
    private final List<Part> parts;
    private final Set<Part> usedParts = new HashSet<>();
    private final Map<String, Integer> textNumbers = new LinkedHashMap<>();
    private final StringBuilder out = new StringBuilder(Files.readString(PREFACE));

    private Notices(Path repository) throws IOException {
        this.repository = repository;
        parts = Files.readAllLines(PARTS).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" \\| "))
                .map(cell ->
                        new Part(cell[0], cell[1], cell[2], List.of(cell[3].split(" ")), cell[4]))
                .toList();
    }

    public static void main(String[] arguments) throws Exception {
        var notices = new Notices(Path.of(arguments[0]).toAbsolutePath().normalize());
        for (Path jar : notices.libraries(arguments[1])) {
            notices.describe(jar);
        }
        Files.writeString(Path.of(arguments[2]), notices.finish());
    }

    /** The server's jars, less Parlor's own modules, and the client's. */
    private List<Path> libraries(String classPath) throws Exception {
        var jars = new ArrayList<Path>();
        Arrays.stream(classPath.split(File.pathSeparator))
                .map(entry -> Path.of(entry).normalize())
                .filter(jar -> jar.startsWith(repository))
                .forEach(jars::add);
        for (Node item : nodes(parse(CLIENT_POM), "//artifactItem")) {
            jars.add(fileOf(item, ".jar"));
        }
        // A library can have a jar for each platform, all in one folder.
        var byFolder = new TreeMap<Path, Path>();
        jars.forEach(jar -> byFolder.put(jar.getParent(), jar));
        return List.copyOf(byFolder.values());
    }

    private void describe(Path jar) throws Exception {
        Path folder = repository.relativize(jar.getParent());
        String version = folder.getFileName().toString();
        String artifact = folder.getParent().getFileName().toString();
        String group = folder.getParent().getParent().toString().replace(File.separatorChar, '.');
        String coordinates = String.join(":", group, artifact, version);
        List<String> declared = licencesIn(jar.resolveSibling(artifact + "-" + version + ".pom"));
        out.append("\n" + coordinates + "\n");
        out.append("  Declares: " + String.join("; ", declared) + "\n");

        boolean covered = copyLegalFiles(jar);
        if (!covered && !declared.isEmpty() && COMPLETE_LICENCES.containsAll(declared)) {
            out.append("  Licence: " + standardTexts(declared) + "\n");
            covered = true;
        }
        for (Part part : parts) {
            if (coordinates.matches(part.libraries())) {
                describe(part);
                covered = true;
            }
        }
        if (!covered) {
            throw new IllegalStateException(
                    "%s has no licence file, and declares %s. Give it a line in release/%s."
                            .formatted(coordinates, declared, PARTS));
        }
    }

    private void describe(Part part) throws IOException {
        usedParts.add(part);
        out.append("  Holds " + part.name() + ", from " + part.source() + "\n");
        out.append("    Copyright (c) " + part.holders() + "\n");
        out.append("    Licence: " + standardTexts(part.licences()) + "\n");
    }

    /** Tells whether a licence was among them, and not just a notice. */
    private boolean copyLegalFiles(Path jar) throws IOException {
        boolean hasLicence = false;
        try (var zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                String name = entry.getName();
                if (LEGAL_FILE.matcher(name).matches()) {
                    String text = new String(zip.getInputStream(entry).readAllBytes(), UTF_8);
                    out.append("  " + name + " " + numberOf(text) + "\n");
                    hasLicence |= !name.contains("NOTICE");
                }
            }
        }
        return hasLicence;
    }

    private String standardTexts(List<String> ids) throws IOException {
        var references = new ArrayList<String>();
        for (String id : ids) {
            try (InputStream in = ClassLoader.getSystemResourceAsStream(
                    "resources/stdlicenses/" + id + ".json")) {
                if (in == null) {
                    throw new IllegalStateException(id + " is not an SPDX licence.");
                }
                var licence = new ObjectMapper().readTree(in);
                String field = licence.has("licenseText") ? "licenseText" : "licenseExceptionText";
                references.add(id + " " + numberOf(licence.required(field).asText()));
            }
        }
        return String.join(", ", references);
    }

    private String numberOf(String text) {
        String tidy = text.replace("\r\n", "\n").stripTrailing();
        return "[" + textNumbers.computeIfAbsent(tidy, unseen -> textNumbers.size() + 1) + "]";
    }

    private String finish() {
        for (Part part : parts) {
            if (!usedParts.contains(part)) {
                throw new IllegalStateException("No library matches %s, for %s in release/%s."
                        .formatted(part.libraries(), part.name(), PARTS));
            }
        }
        textNumbers.forEach((text, number) ->
                out.append("\n\n[" + number + "] " + "=".repeat(72) + "\n\n" + text + "\n"));
        return out.toString();
    }

    /** A POM that names no licence inherits its parent's. */
    private List<String> licencesIn(Path pom) throws Exception {
        Node project = parse(pom);
        List<String> names = nodes(project, "/project/licenses/license/name").stream()
                .map(name -> name.getTextContent().strip())
                .map(name -> APACHE.matcher(name).matches() ? "Apache-2.0" : name)
                .toList();
        List<Node> parent = nodes(project, "/project/parent");
        return names.isEmpty() && !parent.isEmpty()
                ? licencesIn(fileOf(parent.get(0), ".pom"))
                : names;
    }

    private Path fileOf(Node coordinates, String extension) throws Exception {
        String artifact = XPATH.evaluate("artifactId", coordinates);
        String version = XPATH.evaluate("version", coordinates);
        return repository
                .resolve(XPATH.evaluate("groupId", coordinates).replace('.', '/'))
                .resolve(Path.of(artifact, version, artifact + "-" + version + extension));
    }

    private static Node parse(Path pom) throws Exception {
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(pom.toFile());
    }

    private static List<Node> nodes(Node from, String path) throws Exception {
        var found = (NodeList) XPATH.evaluate(path, from, XPathConstants.NODESET);
        return IntStream.range(0, found.getLength()).mapToObj(found::item).toList();
    }
}
