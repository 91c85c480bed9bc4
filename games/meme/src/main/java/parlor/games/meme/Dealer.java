package parlor.games.meme;

import parlor.games.api.Lists;
import parlor.games.api.packs.PicturePack;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Draws the captions for a match's pictures from their pack. */
record Dealer(PicturePack pack, RandomGenerator random) {
    /**
     * No caption comes up twice if the pack is large enough. Otherwise each round is drawn without
     * regard to the others: if only wrong captions were reused, a fresh one would be a best one.
     */
    List<Puzzle> deal(List<PicturePack.Picture> pictures) {
        return withoutRepeats(pictures)
                .orElseGet(() -> pictures.stream()
                        .map(picture ->
                                withoutRepeats(List.of(picture)).orElseThrow().get(0))
                        .toList());
    }

    private Optional<List<Puzzle>> withoutRepeats(List<PicturePack.Picture> pictures) {
        var unused = new LinkedHashSet<>(pack.captions());
        List<List<String>> best = pictures.stream()
                .map(picture -> take(unused, picture.best()::contains, PicturePack.BEST_OFFERED))
                .toList();
        var puzzles = new ArrayList<Puzzle>();
        for (int i = 0; i < pictures.size(); i++) {
            PicturePack.Picture picture = pictures.get(i);
            List<String> others = take(
                    unused, Predicate.not(picture.best()::contains), PicturePack.OTHERS_OFFERED);
            if (best.get(i).size() < PicturePack.BEST_OFFERED
                    || others.size() < PicturePack.OTHERS_OFFERED) {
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

    private Puzzle shuffled(PicturePack.Picture picture, List<String> best, List<String> others) {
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
        return Lists.shuffled(items, random).stream().limit(count).toList();
    }
}
