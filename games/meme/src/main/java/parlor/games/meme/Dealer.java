package parlor.games.meme;

import parlor.games.api.packs.Pack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Draws a match's pictures and captions from a pack. */
record Dealer(Pack pack, RandomGenerator random) {
    /**
     * No caption comes up twice if the pack is large enough. Otherwise each round is drawn without
     * regard to the others: if only wrong captions were reused, a fresh one would be a best one.
     */
    List<Puzzle> deal(int rounds) {
        List<Pack.Picture> pictures = draw(pack.pictures(), rounds);
        return withoutRepeats(pictures)
                .orElseGet(() -> pictures.stream()
                        .map(picture ->
                                withoutRepeats(List.of(picture)).orElseThrow().get(0))
                        .toList());
    }

    private Optional<List<Puzzle>> withoutRepeats(List<Pack.Picture> pictures) {
        var unused = new LinkedHashSet<>(pack.captions());
        List<List<String>> best = pictures.stream()
                .map(picture -> take(unused, picture.best()::contains, Pack.BEST_OFFERED))
                .toList();
        var puzzles = new ArrayList<Puzzle>();
        for (int i = 0; i < pictures.size(); i++) {
            Pack.Picture picture = pictures.get(i);
            List<String> others =
                    take(unused, Predicate.not(picture.best()::contains), Pack.OTHERS_OFFERED);
            if (best.get(i).size() < Pack.BEST_OFFERED || others.size() < Pack.OTHERS_OFFERED) {
                return Optional.empty();
            }
            puzzles.add(shuffled(picture, best.get(i), others));
        }
        return Optional.of(List.copyOf(puzzles));
    }

    private List<String> take(Set<String> unused, Predicate<String> fits, int count) {
        List<String> taken = draw(unused.stream().filter(fits).toList(), count);
        taken.forEach(unused::remove);
        return taken;
    }

    private Puzzle shuffled(Pack.Picture picture, List<String> best, List<String> others) {
        List<String> offered = Stream.concat(best.stream(), others.stream()).toList();
        List<String> shown = draw(offered, offered.size());
        return new Puzzle(
                picture.hash(),
                picture.alt(),
                shown,
                best.stream().map(shown::indexOf).sorted().toList());
    }

    /** So many items in random order, or all of them if there are fewer. */
    private <T> List<T> draw(List<T> items, int count) {
        var pile = new ArrayList<>(items);
        int drawn = Math.min(count, pile.size());
        for (int i = 0; i < drawn; i++) {
            Collections.swap(pile, i, random.nextInt(i, pile.size()));
        }
        return List.copyOf(pile.subList(0, drawn));
    }
}
