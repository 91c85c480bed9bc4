package parlor.games.tricks.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

class DealerTest {

    @Test
    void everyDealThatKeepsToTheBarsIsEquallyLikely() {
        // The first place can have neither of two cards, and the second not one of those.
        var dealer = new Dealer(0b111111, new int[] {2, 2, 2, 0}, new long[] {0b11, 0b01, 0, 0});
        var random = new SplittableRandom(1);
        Map<String, Long> counts = Stream.generate(() -> Arrays.toString(dealer.deal(random)))
                .limit(18_000)
                .collect(Collectors.groupingBy(deal -> deal, Collectors.counting()));

        // Six pairs for the first place, times three partners for the card that only the third can
        // have.
        assertThat(counts.values())
                .hasSize(18)
                .allSatisfy(count -> assertThat(count).isCloseTo(1000, within(120L)));
    }

    @Test
    void saysWhenNoDealFits() {
        assertThat(new Dealer(0b111, new int[] {2, 1}, new long[] {0b011, 0}).canDeal())
                .isFalse();
        assertThat(new Dealer(0b111, new int[] {2, 2}, new long[2]).canDeal()).isFalse();
        assertThat(new Dealer(0b111, new int[] {4, -1}, new long[2]).canDeal()).isFalse();
    }
}
