package parlor.server.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.modernmt.text.profanity.ProfanityFilter;
import com.modernmt.text.profanity.dictionary.Dictionary;
import com.modernmt.text.profanity.dictionary.Profanity;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The terms that come with Parlor: a library's for each language, and Parlor's corrections to its
 * English.
 */
public final class WordLists {
    /**
     * The library's, less Hindi and Thai, whose lists it reads without their vowel signs, and those
     * with only a few words.
     */
    public static final List<String> LANGUAGES = List.of(
            "ar az bg bs ca cs da de el en es et fi fr he hr hu hy id is it ka ko lt lv mk ms nl no pl pt ro ru sk sl sq sr sv tr uk vi zh"
                    .split(" "));

    private static final String ENGLISH = "en";
    private static final String WITHOUT_SPACES = "zh";

    /**
     * A word's score is how often it was offensive in translations, and this is the library's own
     * threshold. It would let many slurs through, so English has its whole list, less what is
     * corrected.
     */
    private static final float LEAST_SCORE = 0.3f;

    private WordLists() {}

    static List<Term> blocked(String language) {
        boolean english = language.equals(ENGLISH);
        boolean anywhere = language.equals(WITHOUT_SPACES);
        List<Term> everyday = english ? own("everyday") : List.of();
        var terms = new ArrayList<>(english ? own("blocked") : List.of());
        try (InputStream list =
                ProfanityFilter.class.getResourceAsStream("dictionary." + language)) {
            for (Profanity word : Dictionary.read(language, list)) {
                var term = new Term(word.text(), anywhere, anywhere);
                if (english ? !everyday.contains(term) : word.score() >= LEAST_SCORE) {
                    terms.add(term);
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return terms;
    }

    /** Innocent words and phrases that have a blocked one inside. */
    static List<Term> allowed() {
        return own("allowed");
    }

    private static List<Term> own(String name) {
        try (InputStream list =
                requireNonNull(WordLists.class.getResourceAsStream(name + ".txt"))) {
            return new String(list.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .flatMap(line -> Stream.of(line.split(",")))
                    .map(Term::of)
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
