package parlor.server.filter;

import org.jspecify.annotations.Nullable;

import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds a list's terms in a text. It walks a trie from each character, trying every letter that a
 * character may stand for, and stepping over spacing and stretched letters.
 */
final class TermFinder {
    /** Glyphs {@code from} up to but not including {@code to}. */
    record Span(int from, int to) {
        boolean contains(Span other) {
            return from <= other.from && other.to <= to;
        }
    }

    private static final int WIDEST_GAP = 3;
    private static final int MOST_STARS = 2;

    /** A shorter term is spelt by chance across too many pairs of words, such as "as s". */
    private static final int SHORTEST_SPLIT = 4;

    private static final class Node {
        final Map<Integer, Node> next = new HashMap<>(2);
        final List<Term> terms = new ArrayList<>(0);
    }

    /**
     * What a walk has overlooked so far.
     *
     * @param plain the letters that were not in code
     * @param gaps the spacing that the term does not have
     * @param doubled whether a letter was there twice where the term has it once
     */
    private record Disguise(
            int letters, int plain, int stars, int gaps, boolean apostrophe, boolean doubled) {
        static final Disguise NONE = new Disguise(0, 0, 0, 0, false, false);

        Disguise withLetter(boolean isPlain, boolean isStar) {
            return new Disguise(
                    letters + 1,
                    plain + (isPlain ? 1 : 0),
                    stars + (isStar ? 1 : 0),
                    gaps,
                    apostrophe,
                    doubled);
        }

        Disguise withGap(boolean isApostrophe) {
            return new Disguise(
                    letters, plain, stars, gaps + 1, apostrophe || isApostrophe, doubled);
        }

        Disguise withDoubled() {
            return new Disguise(letters, plain, stars, gaps, apostrophe, true);
        }
    }

    private final Node root = new Node();

    /** A letter that the list has is one of its language's own, so that ñ is not taken for n. */
    private final Set<Integer> alphabet = new HashSet<>();

    TermFinder(Collection<Term> terms) {
        for (Term term : terms) {
            Node node = root;
            for (Glyph glyph : Glyph.in(term.text())) {
                alphabet.add(glyph.own());
                node = node.next.computeIfAbsent(glyph.own(), letter -> new Node());
            }
            node.terms.add(term);
        }
    }

    /** The longest find that begins at each character, in order. */
    List<Span> findIn(List<Glyph> text) {
        var found = new ArrayList<Span>();
        int[] runEnds = new int[text.size()];
        for (int at = text.size() - 1; at >= 0; at--) {
            runEnds[at] = at + 1 < text.size()
                            && text.get(at).own() == text.get(at + 1).own()
                    ? runEnds[at + 1]
                    : at + 1;
        }
        for (int from = 0; from < text.size(); from++) {
            var walk = new Walk(text, runEnds, from);
            walk.takeLetter(root, from, Disguise.NONE);
            if (walk.furthest > from) {
                found.add(new Span(from, walk.furthest));
            }
        }
        return found;
    }

    private final class Walk {
        private final List<Glyph> text;

        /** For each glyph, where the run of those that are the same ends. */
        private final int[] runEnds;

        private final int from;
        private int furthest;

        /** Gaps and stretches can reach one place by many ways, which must not multiply. */
        private final Set<List<Object>> visited = new HashSet<>(0);

        Walk(List<Glyph> text, int[] runEnds, int from) {
            this.runEnds = runEnds;
            this.text = text;
            this.from = from;
        }

        void takeLetter(Node node, int at, Disguise seen) {
            if (at == text.size()) {
                return;
            }
            Glyph glyph = text.get(at);
            if (glyph.own() != ' ') {
                enter(
                        node.next.get(glyph.isApostrophe() ? '\'' : glyph.own()),
                        at,
                        seen.withLetter(true, false));
            }
            if (!(alphabet.contains(glyph.own())
                    && UnicodeScript.of(glyph.own()) == UnicodeScript.LATIN)) {
                glyph.alike()
                        .chars()
                        .forEach(letter ->
                                enter(node.next.get(letter), at, seen.withLetter(true, false)));
            }
            glyph.coded()
                    .chars()
                    .forEach(letter ->
                            enter(node.next.get(letter), at, seen.withLetter(false, false)));
            if (glyph.own() == '*'
                    && seen.letters() > 0
                    && seen.gaps() == 0
                    && seen.stars() < MOST_STARS) {
                node.next.forEach((letter, next) -> {
                    if (Character.isLetter(letter)) {
                        takeLetter(next, at + 1, seen.withLetter(false, true));
                    }
                });
            }
        }

        /** The glyph at this place has been taken for the node's letter. */
        private void enter(@Nullable Node node, int at, Disguise seen) {
            if (node == null) {
                return;
            }
            goOn(node, at + 1, seen);
            int end = runEnds[at];
            if (end > at + 1 && (at > from || !isSame(at - 1, at))) {
                boolean stretched = end > at + 2 || isSame(at - 1, at);
                goOn(node, end, stretched ? seen : seen.withDoubled());
            }
        }

        private void goOn(Node node, int at, Disguise seen) {
            if (seen.letters() > 2 && !visited.add(List.of(node, at, seen))) {
                return;
            }
            if (at > furthest && node.terms.stream().anyMatch(term -> fits(term, at, seen))) {
                furthest = at;
            }
            takeLetter(node, at, seen);
            Node nextWord = node.next.get((int) ' ');
            if (nextWord != null && isLetter(at) && isNewCapital(at)) {
                takeLetter(nextWord, at, seen);
            }
            for (int gap = at;
                    gap < Math.min(at + WIDEST_GAP, text.size())
                            && !text.get(gap).letter();
                    gap++) {
                if (seen.stars() == 0) {
                    takeLetter(node, gap + 1, seen.withGap(text.get(gap).isApostrophe()));
                }
                if (nextWord != null) {
                    takeLetter(nextWord, gap + 1, seen);
                }
            }
        }

        private boolean fits(Term term, int to, Disguise seen) {
            if (seen.plain() == 0 || (seen.doubled() && term.isWhole())) {
                return false;
            }
            // Stars between all the letters, as in M*A*S*H, stand for none.
            if (seen.stars() > 0
                    && from > 1
                    && text.get(from - 1).own() == '*'
                    && isLetter(from - 2)) {
                return false;
            }
            if (seen.gaps() == 0) {
                return (term.openStart() || beginsWord(from)) && (term.openEnd() || endsWord(to));
            }
            boolean speltOut = seen.gaps() == seen.letters() - 1;
            return beginsWord(from)
                    && endsWord(to)
                    && seen.plain() >= seen.letters() - 1
                    && (speltOut
                            || (seen.letters() >= SHORTEST_SPLIT
                                    && !seen.apostrophe()
                                    && !seen.doubled()));
        }

        private boolean beginsWord(int at) {
            return !isLetter(at - 1)
                    ? !(isLetter(at - 2) && (text.get(at - 1).isApostrophe() || isCode(at - 1)))
                    : isNewCapital(at);
        }

        private boolean endsWord(int at) {
            return !isLetter(at) ? !(isLetter(at + 1) && isCode(at)) : isNewCapital(at);
        }

        /** As where the words of a name are run together. */
        private boolean isNewCapital(int at) {
            return text.get(at).capital()
                    && (!text.get(at - 1).capital()
                            || (isLetter(at + 1) && !text.get(at + 1).capital()));
        }

        /** Between two letters it is likelier a third than a break between words. */
        private boolean isCode(int at) {
            return !text.get(at).coded().isEmpty() && "!|+".indexOf(text.get(at).own()) < 0;
        }

        private boolean isLetter(int at) {
            return at >= 0 && at < text.size() && text.get(at).letter();
        }

        private boolean isSame(int one, int other) {
            return one >= 0 && text.get(one).own() == text.get(other).own();
        }
    }
}
