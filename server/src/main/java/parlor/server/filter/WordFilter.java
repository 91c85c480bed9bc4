package parlor.server.filter;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;

import parlor.games.api.packs.Pack;
import parlor.games.api.packs.PicturePack;
import parlor.games.api.packs.QuestionPack;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Masks offensive words, however they are spaced or disguised. Any thread may use it. */
public final class WordFilter {
    /** Names and recent chat are masked again and again. */
    private static final int MASKS_KEPT = 2000;

    private final TermFinder blocked;
    private final TermFinder allowed;
    private final LoadingCache<String, String> masks = Caffeine.newBuilder()
            .maximumSize(MASKS_KEPT)
            .executor(Runnable::run)
            .build(this::workOutMask);

    /** Takes the host's additions and exceptions as {@link Term#written} gives them. */
    public WordFilter(List<String> languages, List<String> additions, List<String> exceptions) {
        blocked = new TermFinder(Stream.concat(
                        languages.stream().map(WordLists::blocked).flatMap(List::stream),
                        additions.stream().map(Term::of).flatMap(Term::withPlural))
                .flatMap(term -> Stream.of(term, term.runTogether()))
                .distinct()
                .toList());
        allowed = new TermFinder(Stream.concat(
                        WordLists.allowed().stream()
                                .filter(term -> !additions.contains(term.written())),
                        exceptions.stream().map(Term::of).flatMap(Term::withPlural))
                .toList());
    }

    /** The text with a star for each character of what is blocked. */
    public String mask(String text) {
        return masks.get(text);
    }

    /**
     * A table's options, in which a host chooses the names of their own pack and its categories.
     */
    public Map<String, Object> mask(Map<String, Object> options) {
        var masked = new LinkedHashMap<>(options);
        masked.replaceAll((name, value) -> maskValue(value));
        return masked;
    }

    private Object maskValue(Object value) {
        if (value instanceof List<?> values) {
            return values.stream().map(this::maskValue).toList();
        }
        return value instanceof String text ? mask(text) : value;
    }

    /**
     * The pack without the questions, other answers, captions and descriptions that have anything
     * blocked.
     */
    public Pack clean(Pack pack) {
        if (pack instanceof QuestionPack questions) {
            return new QuestionPack(
                    pack.id(),
                    mask(pack.name()),
                    questions.entries().stream()
                            .filter(entry -> Stream.of(
                                            List.of(
                                                    entry.category(),
                                                    entry.question(),
                                                    entry.answer()),
                                            entry.wrongChoices())
                                    .flatMap(List::stream)
                                    .allMatch(this::allows))
                            .map(entry -> new QuestionPack.Entry(
                                    entry.category(),
                                    entry.question(),
                                    entry.answer(),
                                    entry.alsoAccepted().stream()
                                            .filter(this::allows)
                                            .toList(),
                                    entry.wrongChoices()))
                            .toList());
        }
        return new PicturePack(
                pack.id(),
                mask(pack.name()),
                ((PicturePack) pack)
                        .pictures().stream()
                                .map(picture -> new PicturePack.Picture(
                                        picture.hash(),
                                        picture.alt() != null && allows(picture.alt())
                                                ? picture.alt()
                                                : null,
                                        picture.best().stream()
                                                .filter(this::allows)
                                                .toList()))
                                .toList());
    }

    private boolean allows(String text) {
        return find(text).isEmpty();
    }

    /** The first thing in the text that is blocked, as it was typed. */
    public Optional<String> find(String text) {
        List<Glyph> glyphs = Glyph.in(text);
        return spans(glyphs).stream()
                .findFirst()
                .map(span -> text.substring(
                        glyphs.get(span.from()).start(),
                        glyphs.get(span.to() - 1).end()));
    }

    private String workOutMask(String text) {
        List<Glyph> glyphs = Glyph.in(text);
        var hidden = new BitSet();
        spans(glyphs).forEach(span -> hidden.set(span.from(), span.to()));
        var masked = new StringBuilder();
        for (int i = 0; i < glyphs.size(); i++) {
            Glyph glyph = glyphs.get(i);
            masked.append(
                    hidden.get(i) && glyph.own() != ' '
                            ? "*"
                            : text.substring(glyph.start(), glyph.end()));
        }
        return masked.toString();
    }

    private List<TermFinder.Span> spans(List<Glyph> glyphs) {
        List<TermFinder.Span> found = blocked.findIn(glyphs);
        List<TermFinder.Span> innocent = found.isEmpty() ? List.of() : allowed.findIn(glyphs);
        return found.stream()
                .filter(span -> innocent.stream().noneMatch(around -> around.contains(span)))
                .toList();
    }
}
