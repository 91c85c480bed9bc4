package parlor.games.words;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A typed text with all its readings. Two phrases mean the same if some readings of each, run
 * together, give the same characters. No single key could do that: "ü" is both "u" and "ue".
 */
final class Phrase {
    private static final int MOST_PARTIAL_MATCHES = 500;

    private final List<Token> tokens;
    private final List<List<Reading>> readings;
    private final int first;
    private final List<String> words = new ArrayList<>();

    /** The tokens with which a word begins, and the end. */
    private final Set<Integer> wordEdges = new HashSet<>();

    Phrase(List<Token> tokens) {
        var reader = new Readings(tokens);
        this.tokens = tokens;
        this.readings = IntStream.range(0, tokens.size()).mapToObj(reader::at).toList();
        this.first = reader.first();
        for (int at = first; at < tokens.size(); at = readings.get(at).get(0).end()) {
            String likeliest = readings.get(at).get(0).text();
            if (at > first && tokens.get(at).isAttached()) {
                words.add(words.remove(words.size() - 1) + likeliest);
            } else {
                words.add(likeliest);
                wordEdges.add(at);
            }
        }
        wordEdges.add(tokens.size());
    }

    static Phrase of(String typed) {
        return new Phrase(Token.allIn(typed));
    }

    /** The same with "ue" for "ü", for slips to be measured from that spelling too. */
    Phrase withDigraphs() {
        return new Phrase(tokens.stream()
                .map(token -> token.respelled(token.withDigraphs()))
                .toList());
    }

    List<Token> tokens() {
        return tokens;
    }

    /**
     * The likeliest reading after any leading article, with numbers as {@link Reading} has them.
     */
    List<String> words() {
        return words;
    }

    /** Everything after any leading article, run together, with number words left as words. */
    String letters() {
        return tokens.stream().skip(first).map(Token::text).collect(Collectors.joining());
    }

    /** The same without these tokens, if it has some of them and some others. */
    Optional<Phrase> without(Predicate<Token> unwanted) {
        List<Token> rest = tokens.stream().filter(unwanted.negate()).toList();
        return rest.isEmpty() || rest.size() == tokens.size()
                ? Optional.empty()
                : Optional.of(new Phrase(rest));
    }

    /** Whether this, as a guess, is the answer typed another way, or with emoji to cheer it on. */
    boolean canMean(Phrase answer) {
        return spells(answer, starts(), Set.of(tokens.size()), Integer.MAX_VALUE)
                || without(Token::isEmoji)
                        .filter(rest -> Characters.hasLetterOrDigit(rest.letters()))
                        .filter(rest -> rest.canMean(answer))
                        .isPresent();
    }

    /** Whether some whole words of this, in a row, can mean the other phrase. */
    boolean hasWords(Phrase other) {
        return spells(other, wordEdges, wordEdges, Integer.MAX_VALUE);
    }

    /**
     * Like {@link #hasWords}, but also finds "Paris" in "paris2024", and 東京 in 東京です. A long text
     * that holds parts of the other hundreds of times is taken to hold it, to bound the search.
     */
    boolean hasTokens(Phrase other) {
        Set<Integer> edges =
                IntStream.rangeClosed(0, tokens.size()).boxed().collect(Collectors.toSet());
        return spells(other, edges, edges, MOST_PARTIAL_MATCHES);
    }

    private Set<Integer> starts() {
        return Set.copyOf(List.of(0, first));
    }

    /** Reads both phrases side by side, always going on with the one that is behind. */
    private boolean spells(
            Phrase other, Set<Integer> starts, Set<Integer> ends, int mostPartialMatches) {
        var open = new ArrayDeque<Progress>();
        starts.forEach(mine ->
                other.starts().forEach(theirs -> open.add(new Progress(mine, "", theirs, ""))));
        var seen = new HashSet<Progress>();
        int partialMatches = 0;
        while (!open.isEmpty()) {
            Progress at = open.pop();
            if (!at.agrees() || !seen.add(at)) {
                continue;
            }
            if (at.theirs() > other.first + 1 && ++partialMatches > mostPartialMatches) {
                return true;
            }
            boolean theyAreDone = at.theirs() == other.tokens.size();
            if (!at.theirRest().isEmpty()) {
                if (at.mine() < tokens.size()) {
                    readings.get(at.mine())
                            .forEach(next -> open.push(Progress.of(
                                    next.end(), next.text(), at.theirs(), at.theirRest())));
                }
            } else if (!theyAreDone) {
                other.readings.get(at.theirs()).stream()
                        .filter(next -> !next.unlikely())
                        .forEach(next -> open.push(
                                Progress.of(at.mine(), at.myRest(), next.end(), next.text())));
            } else if (at.myRest().isEmpty() && ends.contains(at.mine())) {
                return true;
            }
        }
        return false;
    }

    /** The next token of each phrase, and what it has read that the other has yet to. */
    private record Progress(int mine, String myRest, int theirs, String theirRest) {
        static Progress of(int mine, String myText, int theirs, String theirText) {
            int shared = myText.startsWith(theirText)
                    ? theirText.length()
                    : theirText.startsWith(myText) ? myText.length() : 0;
            return new Progress(
                    mine, myText.substring(shared), theirs, theirText.substring(shared));
        }

        boolean agrees() {
            return myRest.isEmpty() || theirRest.isEmpty();
        }
    }
}
