package parlor.games.euchre;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FixedHandsTest {
    @Test
    void aHandThatIsThrownInDoesNotCount() {
        var game = EuchreFixture.turnUp("9♠", "hands=1", "stickTheDealer=false");
        assertThat(game.table().lastHand()).isOne();
        for (int pass = 0; pass < 8; pass++) {
            game.then("pass");
        }
        assertThat(game.result()).isEmpty();
        assertThat(game.table().lastHand()).isEqualTo(2);
    }
}
