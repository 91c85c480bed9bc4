package parlor.server.architecture;

import static java.util.Objects.requireNonNullElse;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Compares what each of the server's packages uses with what its {@code package-info.java} says
 * that it may.
 */
final class PackageNotes {
    private static final String SERVER = "parlor.server.";
    private static final Pattern MAY_USE =
            Pattern.compile("It (?:may use (.*?)|uses no other package)\\.\\s*$");

    private PackageNotes() {}

    /**
     * One line for each package whose note is missing or untrue. The wiring, in
     * {@code parlor.server}, may use all.
     */
    static List<String> faults(JavaClasses classes, Path sources) throws IOException {
        var used = new TreeMap<String, Set<String>>();
        for (JavaClass type : classes) {
            if (type.getPackageName().startsWith(SERVER)) {
                Set<String> others =
                        used.computeIfAbsent(type.getPackageName(), name -> new TreeSet<>());
                type.getDirectDependenciesFromSelf().stream()
                        .map(dependency -> dependency.getTargetClass().getPackageName())
                        .filter(name ->
                                name.startsWith(SERVER) && !name.equals(type.getPackageName()))
                        .forEach(name -> others.add(name.substring(SERVER.length())));
            }
        }
        var faults = new ArrayList<String>();
        for (var each : used.entrySet()) {
            Optional<Set<String>> allowed = allowed(
                    sources.resolve(each.getKey().replace('.', '/')).resolve("package-info.java"));
            if (allowed.isEmpty()) {
                faults.add(each.getKey() + " does not say what it may use");
            } else if (!allowed.get().containsAll(each.getValue())) {
                each.getValue().removeAll(allowed.get());
                faults.add(each.getKey() + " may not use " + each.getValue());
            }
        }
        return faults;
    }

    private static Optional<Set<String>> allowed(Path note) throws IOException {
        String text = Files.exists(note) ? Files.readString(note) : "";
        Matcher sentence = MAY_USE.matcher(
                text.replaceAll("(?s)\\*/.*", "").replaceAll("\\s+(\\*\\s*)*", " "));
        return sentence.find()
                ? Optional.of(Pattern.compile("\\{@code (.*?)}")
                        .matcher(requireNonNullElse(sentence.group(1), ""))
                        .results()
                        .map(name -> name.group(1))
                        .collect(Collectors.toSet()))
                : Optional.empty();
    }
}
