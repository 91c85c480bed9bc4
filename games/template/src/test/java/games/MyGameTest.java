package games;

import parlor.games.testkit.GameContract;

/** Plays random matches, and checks at every move what must hold for any game. */
class MyGameTest extends GameContract<MyGame.Board> {
    @Override
    protected MyGame game() {
        return new MyGame();
    }
}
