package parlor.games.meme;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts that the built-in scenes share: the children of one {@code <defs>}. A picture in an
 * {@code <img>} cannot refer to another file, so each scene is given copies of those it uses.
 *
 * <p>The files are our own, and a test checks the result with an XML parser. Here they are only
 * scanned, which is much quicker at start-up.
 */
final class SharedShapes {
    private static final Pattern COMMENT = Pattern.compile("<!--.*?-->", Pattern.DOTALL);
    private static final Pattern TAG = Pattern.compile("<[^>]+>");
    private static final Pattern ID = Pattern.compile("\\sid=[\"']([^\"']+)");
    private static final Pattern REFERENCE =
            Pattern.compile("(?:href=[\"']|url\\([\"']?)#([^\"')]+)");

    private record Part(String markup, List<String> references) {}

    private final Map<String, Part> partsById = new HashMap<>();

    SharedShapes(String svg) {
        String source = COMMENT.matcher(svg).replaceAll("");
        Matcher tags = TAG.matcher(source)
                .region(
                        source.indexOf("<defs>") + "<defs>".length(),
                        source.lastIndexOf("</defs>"));
        int depth = 0;
        int start = 0;
        while (tags.find()) {
            if (depth == 0) {
                start = tags.start();
            }
            if (tags.group().startsWith("</")) {
                depth--;
            } else if (!tags.group().endsWith("/>")) {
                depth++;
            }
            if (depth == 0) {
                String markup = source.substring(start, tags.end());
                var part = new Part(markup, all(REFERENCE, markup));
                all(ID, markup).forEach(id -> partsById.put(id, part));
            }
        }
    }

    /** The scene with every part that it refers to, directly or through another part. */
    String complete(String svg) {
        String scene = COMMENT.matcher(svg).replaceAll("");
        var wanted = new ArrayDeque<>(all(REFERENCE, scene));
        wanted.removeAll(all(ID, scene));
        var copied = new LinkedHashSet<String>();
        while (!wanted.isEmpty()) {
            Part part = partsById.get(wanted.remove());
            if (part != null && copied.add(part.markup())) {
                wanted.addAll(part.references());
            }
        }
        return scene.substring(0, scene.lastIndexOf("</svg>")) + "<defs>" + String.join("", copied)
                + "</defs></svg>\n";
    }

    private static List<String> all(Pattern pattern, String markup) {
        return pattern.matcher(markup).results().map(match -> match.group(1)).toList();
    }
}
